import type { ScreenAction } from '@void-gladiator/ui';
import type { RunLoader } from '../replays/run-actions.ts';
import type { Services } from '../services.ts';

/** Opens the Export screen. In the replay viewer, `playhead` is the frame that is showing. */
export const exportAction = (
  services: Services,
  loadRun: RunLoader,
  playhead?: number,
): ScreenAction => ({
  name: 'export',
  keys: ['key:x'],
  label: 'Export',
  run: () => [
    {
      type: 'push_loaded',
      load: async () =>
        (await import('./export-scene.ts')).openExportScene(services, loadRun, playhead),
    },
  ],
});

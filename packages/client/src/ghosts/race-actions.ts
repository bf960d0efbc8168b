// The one part of this folder that is not loaded on demand.
import type { RunOptions, Scene } from '@void-gladiator/protocol';
import type { ScreenAction } from '@void-gladiator/ui';
import type { RunLoader } from '../replays/run-actions.ts';
import type { Services } from '../services.ts';

const createAction = (load: () => Promise<Scene>): ScreenAction => ({
  name: 'race',
  keys: ['key:g'],
  label: 'Race',
  run: () => [{ type: 'push_loaded', load }],
});

export const raceAction = (services: Services, loadRun: RunLoader): ScreenAction =>
  createAction(async () => (await import('./index.ts')).createRaceScene(services, loadRun));

/** For game over: races the best run with these options. Training has no score to beat. */
export const raceBestActions = (services: Services, options: RunOptions): ScreenAction[] =>
  options.mode === 'training'
    ? []
    : [
        createAction(async () =>
          (await import('./index.ts')).createBestRaceScene(services, options),
        ),
      ];

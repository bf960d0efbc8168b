// The one part of this folder that is not loaded on demand.
import type { RunOptions, Scene } from '@void-gladiator/protocol';
import type { ScreenAction } from '@void-gladiator/ui';
import type { RunLoader } from '../replays/run-actions.ts';
import type { Services } from '../services.ts';

/** Races the run. At game over, where `ended` is given, it races the best run with those options. */
export function raceActions(
  services: Services,
  loadRun: RunLoader,
  ended?: RunOptions,
): ScreenAction[] {
  if (ended?.mode === 'training') return [];
  async function load(): Promise<Scene> {
    const { createBestRaceScene, createRaceScene } = await import('./index.ts');
    return ended ? createBestRaceScene(services, ended) : createRaceScene(services, loadRun);
  }
  return [
    { name: 'race', keys: ['key:g'], label: 'Race', run: () => [{ type: 'push_loaded', load }] },
  ];
}

import type { GameLoopRouter } from '@void-gladiator/client/loop';
import { createReplayViewerScene } from '@void-gladiator/menus';
import type { LiveSettings, SceneRequest } from '@void-gladiator/protocol';
import type { ReplaySource } from '@void-gladiator/replay';
import { pushScene } from '@void-gladiator/ui';
import { createStartScene } from './start-scene.ts';

/** The page has two scenes. Closing the viewer shows the start card, and Play goes on from the same place. */
export function createPlayerRouter(
  source: ReplaySource,
  settings: LiveSettings,
  saveReplay: () => void,
): GameLoopRouter {
  const viewer = createReplayViewerScene(source, [], 'Details');
  const start = createStartScene(source, settings, { play: () => pushScene(viewer), saveReplay });
  let scene = start;

  function handle(request: SceneRequest): void {
    scene = request.type === 'push' ? request.scene : start;
  }

  return {
    scene: () => scene,
    update: (input) => scene.update(input).forEach(handle),
    handle,
    coop: () => null,
  };
}

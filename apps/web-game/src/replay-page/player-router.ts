import type { GameLoopRouter } from '@void-gladiator/client/loop';
import { createReplayViewerScene } from '@void-gladiator/menus';
import { seekRegion, type LiveSettings, type SceneRequest } from '@void-gladiator/protocol';
import type { ReplaySource } from '@void-gladiator/replay';
import { pushScene } from '@void-gladiator/ui';
import { createStartScene } from './start-scene.ts';

/** The page has two scenes. Closing the viewer shows the start card, and Play goes on from the same place. */
export function createPlayerRouter(
  source: ReplaySource,
  settings: LiveSettings,
  saveReplay: () => void,
): GameLoopRouter {
  const start = createStartScene(source, settings, { play, saveReplay });
  let scene = start;
  let leftAtIndex = 0;

  function play(): SceneRequest[] {
    const viewer = createReplayViewerScene(source, () => [], 'Details');
    const region = seekRegion(leftAtIndex < source.length() - 1 ? leftAtIndex : 0);
    viewer.update({ actions: [], ui: [{ type: 'click', region }], actionKeysIdleMs: 0 });
    return pushScene(viewer);
  }

  function handle(request: SceneRequest): void {
    leftAtIndex = scene.project().playback?.timeline?.index ?? leftAtIndex;
    scene = request.type === 'push' ? request.scene : start;
  }

  return {
    scene: () => scene,
    update: (input) => scene.update(input).forEach(handle),
    handle,
    coop: () => null,
  };
}

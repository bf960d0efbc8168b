// Short ways to write the requests that most actions and menu entries return.
import type { Scene, SceneRequest } from '@void-gladiator/protocol';

/** Closes the scene. */
export const closeScene = (): SceneRequest[] => [{ type: 'close' }];

/** Opens a scene over this one. */
export const pushScene = (scene: Scene): SceneRequest[] => [{ type: 'push', scene }];

/** Closes this scene, and opens another in its place. */
export const replaceScene = (scene: Scene): SceneRequest[] => [
  ...closeScene(),
  ...pushScene(scene),
];

/** Wraps a handler that only changes the scene's own state, so that it returns no request. */
export const withoutRequests =
  <Args extends unknown[]>(handler: (...args: Args) => unknown) =>
  (...args: Args): SceneRequest[] => {
    handler(...args);
    return [];
  };

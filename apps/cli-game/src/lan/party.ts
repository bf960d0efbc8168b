import type { SceneRequest, Scene } from '@void-gladiator/protocol';

/** One side of a LAN game, from its lobby through any number of matches. */
export interface Party {
  scene(): Scene;
  /** Called before every tick, also while the scene is covered or the window is too small. */
  keepUp(hasRoom: boolean): void;
  carryOut(
    request: Extract<SceneRequest, { type: 'start_match' | 'finish_run' | 'show_lobby' }>,
  ): void;
  /** It cannot wait for anything: the process may be exiting. */
  close(): void;
}

import type { Frame } from './frame.ts';
import type { Ghost } from './ghost.ts';
import type { Input, InputMode } from './input.ts';
import type { Visit } from './lan/visit.ts';
import type { NewRunOptions, RunResultKey } from './run.ts';
import type { PlayerView } from './view.ts';

/** One screen of the game. The client keeps a stack of them, and runs the top one. */
export interface Scene {
  /** How keys are to be read on the next tick. */
  inputMode(): InputMode;
  /** Set by a scene with its own use for the mute key, which then does not mute. */
  usesMuteKey?: boolean;
  /** Runs one tick. Anything that the scene cannot do itself, it returns as a request. */
  update(input: Input): SceneRequest[];
  /** What to draw. It changes nothing. */
  project(): Frame;
}

/** What a scene can ask the client to do. */
export type SceneRequest = NavigationRequest | RunRequest | CoopRequest | { type: 'quit' };

export type NavigationRequest =
  /** Opens a scene over this one, which is not updated until that one closes. */
  | { type: 'push'; scene: Scene }
  /** Pushes a scene whose code loads on demand, unless the player has moved on by then. */
  | { type: 'push_loaded'; load(): Promise<Scene> }
  /** Closes this scene. Closing the last one shows the title, or quits if there is none to show. */
  | { type: 'close' }
  /** Pushes a screen that several packages link to, and that only the client can build. */
  | { type: 'open'; screen: 'settings' | 'help' | 'codex' }
  /** Pushes the page that explains a player's cards and schools, and the edicts in force. */
  | { type: 'open_build'; player: PlayerView; edicts: readonly string[] }
  /** Pushes the replay viewer for a stored run: up to `result`, or else to its end. */
  | { type: 'watch'; runId: string; result?: RunResultKey }
  /** Closes every scene and shows the title. In co-op this also leaves the game. */
  | { type: 'show_title' }
  /** Shows the Index. With `packId`, that pack's first unsolved proof opens over it. */
  | { type: 'open_proofs'; packId?: string }
  | { type: 'open_coop' }
  /** Closes every scene, and joins the co-op host that served the page. */
  | { type: 'visit_host'; visit: Visit }
  /** Hands all stored data to the player, on a platform that has downloads, and pushes a screen. */
  | { type: 'download_backup' };

export type RunRequest =
  /** Ends any run in progress first. With a `ghost`, the run is a race. */
  | { type: 'start_run'; options: NewRunOptions; ghost?: Ghost }
  /** `id` names a saved run. If it cannot be continued, the Saved runs screen says why. */
  | { type: 'continue_run'; id: string }
  /** Continues a run that another game is playing, and stops that game. */
  | { type: 'take_over_run'; id: string }
  | { type: 'discard_run'; id: string }
  /** The run is over: store it, and show game over. */
  | { type: 'finish_run' };

export type CoopRequest =
  | { type: 'host_game' }
  /** `address` and `code` are as typed, but trimmed. */
  | { type: 'join_game'; address: string; code: string; spectate: boolean }
  /** Sent by the host's lobby once every guest is ready. */
  | { type: 'start_match' }
  /** Returns to the lobby after a match. */
  | { type: 'show_lobby' };

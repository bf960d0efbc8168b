import type { Frame } from './frame.ts';
import type { Input, InputMode } from './input.ts';
import type { RunOptions } from './run.ts';

/** A scene owns its input rules, its update, its projection and its transitions. */
export interface Scene {
  inputMode(): InputMode;
  /** One tick. Whatever the scene needs from the world outside, it returns as requests. */
  update(input: Input): Request[];
  project(): Frame;
}

/** What a scene may ask of the app. */
export type Request =
  /** A run with no seed gets a fresh one. Any run in progress ends first. */
  | { type: 'start_run'; options: Omit<RunOptions, 'seed'> & { seed: string | null } }
  /** Each names a saved run. If that cannot be done, the list of them says why. */
  | { type: 'continue_run'; id: string }
  | { type: 'discard_run'; id: string }
  /** The run is over: store it, and show how it went. */
  | { type: 'finish_run' }
  /** In co-op, this also leaves the game. */
  | { type: 'show_title' }
  | { type: 'open_proofs' }
  | { type: 'open_coop' }
  | { type: 'host_game' }
  /** `address` and `code` are as typed, without blanks round them. */
  | { type: 'join_game'; address: string; code: string; spectate: boolean }
  /** The host's, once every guest is ready. */
  | { type: 'start_match' }
  /** Back to the lobby after a match. */
  | { type: 'show_lobby' }
  /** Puts a screen over the scene that asks, which waits as it is until that screen closes. */
  | { type: 'open'; screen: 'settings' | 'records' | 'help' | 'saved_runs' }
  /** Opens a run's replay, in the same way. */
  | { type: 'watch'; runId: string }
  | { type: 'close' }
  | { type: 'quit' };

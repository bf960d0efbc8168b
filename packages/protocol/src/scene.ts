import type { Input, InputMode } from './input.ts';
import type { RunOptions } from './run.ts';
import type { ScreenView } from './screen.ts';
import type { View } from './view.ts';

/** One picture: an arena, a screen over it, or both. */
export interface Frame {
  arena: ArenaFrame | null;
  screen: ScreenView | null;
}

export interface ArenaFrame {
  view: View;
  /** The index of the player at this terminal; `null` for someone who only watches. */
  localPlayer: number | null;
  /** `dimmed` lies behind a menu; a `backdrop` is dimmed too, and has no HUD. */
  showing: 'live' | 'dimmed' | 'backdrop';
}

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
  /** The run is over: store it, and show how it went. */
  | { type: 'finish_run' }
  | { type: 'show_title' }
  | { type: 'quit' };

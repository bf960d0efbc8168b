import type { BoardView } from './board.ts';
import type { Playback } from './playback.ts';
import type { ScreenView } from './screen.ts';
import type { View } from './view.ts';

/** One picture: an arena or a board, a screen over it, or both. */
export interface Frame {
  arena: ArenaFrame | null;
  screen: ScreenView | null;
  board?: BoardView;
  /** Set when the arena comes from a replay. */
  playback?: Playback;
}

export interface ArenaFrame {
  view: View;
  /** The index of the player at this terminal; `null` for someone who only watches. */
  localPlayer: number | null;
  /** `dimmed` lies behind a menu; a `backdrop` is dimmed too, and has no HUD. */
  showing: 'live' | 'dimmed' | 'backdrop';
}

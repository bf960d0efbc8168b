import type { BoardView } from './board-view.ts';
import type { GhostView } from './ghost.ts';
import type { Rgb } from './looks.ts';
import type { PlaybackView } from './replay-playback.ts';
import type { ScreenView, TextTone } from './screen-view.ts';
import type { View } from './view.ts';

/** Everything to draw at one moment: an arena or a Proofs board, a menu screen over it, or both. */
export interface Frame {
  arena: ArenaFrame | null;
  screen: ScreenView | null;
  board?: BoardView;
  /** Set when the arena comes from a replay. */
  playback?: PlaybackView;
  /** Plain text to show over everything else, such as a problem with stored data. */
  notice?: string;
  /** The default is `danger`. */
  noticeTone?: TextTone;
  announcement?: Announcement;
}

/** A feat or a rank that was just earned. `reward` is such as `New card: Wager`. */
export interface Announcement {
  name: string;
  reward: string;
}

export interface ArenaFrame {
  view: View;
  /** The index of the player at this terminal, or `null` for a spectator. */
  localPlayer: number | null;
  /** Whether this is a spectator of a live co-op match, as opposed to a replay. */
  isWatching?: boolean;
  /** The colours of the left and right of a solo gladiator's armour, in place of its look's. */
  trim?: readonly [Rgb, Rgb];
  /** Set in a race. */
  ghost?: GhostView;
  /** `dimmed` is for an arena behind a menu. `backdrop` is dimmed too, and also hides the HUD. */
  showing: 'live' | 'dimmed' | 'backdrop';
}

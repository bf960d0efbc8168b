import type { Looks } from './looks.ts';
import type { KeyHint } from './screen-view.ts';

/** The extra data that a frame has when it comes from a replay. */
export interface PlaybackView {
  /** The sprites stored in the replay, which may differ from this release's. */
  looks: Looks;
  /** Changes on each seek, so that the renderer knows to clear its visual effects. */
  seekCount: number;
  timeline: TimelineView | null;
}

/** The replay viewer's seek bar. Positions on it are indexes of the replay's frames. */
export interface TimelineView {
  /** The playback state, such as `2x` or `Paused`. */
  status: string;
  /** The frame being shown. */
  index: number;
  length: number;
  /** The frames at which a wave starts. */
  waves: readonly number[];
  /** The frames at which a player is hit. */
  hits: readonly number[];
  hints: KeyHint[];
}

import type { Looks } from './looks.ts';
import type { Hint } from './screen.ts';

/** What a frame from a replay has, beyond a live one. */
export interface Playback {
  /** The replay's own, which may differ from this release's. */
  looks: Looks;
  /** Changes at each seek, so that no effect lingers from another moment. */
  seekCount: number;
  timeline: TimelineView | null;
}

/** Places are indexes of the replay's frames. */
export interface TimelineView {
  /** Such as `2x` or `Paused`. */
  status: string;
  index: number;
  length: number;
  waves: readonly number[];
  hits: readonly number[];
  hints: Hint[];
}

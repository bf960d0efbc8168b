import type { View } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Reel } from './reel.ts';

/** The place in a reel that is on show. It never leaves the reel. */
export interface Playhead {
  index(): number;
  view(): View;
  /** How many seeks there have been. */
  seekCount(): number;
  isAtEnd(): boolean;
  /** Plays on by a number of frames, which may be a fraction. */
  roll(frames: number): void;
  seek(index: number): void;
}

export function createPlayhead(reel: Reel): Playhead {
  const last = (): number => reel.length() - 1;
  let position = 0;
  let seekCount = 0;
  let view = reel.viewAt(0);
  const index = (): number => Math.min(last(), Math.floor(position));

  return {
    index,
    view: () => view,
    seekCount: () => seekCount,
    isAtEnd: () => index() === last(),
    roll(frames) {
      const from = index();
      position = Math.min(last(), position + frames);
      const passed = Array.from({ length: index() - from }, (_, i) => reel.viewAt(from + 1 + i));
      const latest = passed.at(-1);
      // A kill in a frame that was skipped still has its burst.
      if (latest) view = { ...latest, events: passed.flatMap(({ events }) => events) };
    },
    seek(target) {
      position = clamp(target, 0, last());
      view = reel.viewAt(position);
      seekCount++;
    },
  };
}

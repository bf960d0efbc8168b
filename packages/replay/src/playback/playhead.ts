import type { View } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { ReplaySource } from './replay-source.ts';

/** The frame of a replay that is being shown. It always stays between the first frame and the last. */
export interface Playhead {
  index(): number;
  view(): View;
  /** Returns how many times `seek` has been called, so that a caller can detect a jump. */
  seekCount(): number;
  isAtEnd(): boolean;
  /** Moves forward by a number of frames, which may be a fraction. */
  advance(frames: number): void;
  seek(index: number): void;
}

export function createPlayhead(source: ReplaySource): Playhead {
  const lastIndex = (): number => source.length() - 1;
  let position = 0;
  let seekCount = 0;
  let view = source.viewAt(0);
  const index = (): number => Math.min(lastIndex(), Math.floor(position));

  return {
    index,
    view: () => view,
    seekCount: () => seekCount,
    isAtEnd: () => index() === lastIndex(),
    advance(frames) {
      const from = index();
      position = Math.min(lastIndex(), position + frames);
      const passed = Array.from({ length: index() - from }, (_, i) => source.viewAt(from + 1 + i));
      const latest = passed.at(-1);
      // The events of skipped frames are kept, so that their effects still show at high speed.
      if (latest) view = { ...latest, events: passed.flatMap(({ events }) => events) };
    },
    seek(target) {
      position = clamp(target, 0, lastIndex());
      view = source.viewAt(position);
      seekCount++;
    },
  };
}

// Turns key events into strokes, on whichever path each event belongs to.
import type { KeyReport, TerminalEvent } from '../decoding/events.ts';
import { createCadence } from './cadence.ts';
import type { RepeatTiming } from './repeat-timing.ts';
import type { Stroke } from './stroke.ts';

/** More than two hands can hold. Past it the oldest key is let go, which bounds memory. */
const MAX_KEYS_DOWN = 16;

export interface Keys {
  hear(event: TerminalEvent): Stroke[];
  settle(nowMs: number): Stroke[];
  /** The keys that the terminal says are down, oldest first. They never time out. */
  down(): readonly string[];
  releaseAll(): void;
  learned(): RepeatTiming | null;
}

export function createKeys(stored: RepeatTiming | null): Keys {
  const cadence = createCadence(stored);
  let down: string[] = [];

  function hearReported({ place: key, phase }: KeyReport, atMs: number): Stroke {
    // A press may have been taken for a bare one before this event showed otherwise.
    const wasGuessed = cadence.lastKey() === key;
    if (wasGuessed) cadence.forget();
    if (phase === 'release') {
      down = down.filter((other) => other !== key);
      return { key, atMs, kind: 'release', source: 'reported' };
    }
    const wasDown = down.includes(key);
    if (!wasDown) down = [...down, key].slice(-MAX_KEYS_DOWN);
    const repeats = wasDown || (wasGuessed && phase === 'repeat');
    return { key, atMs, kind: repeats ? 'repeat' : 'press', source: 'reported' };
  }

  return {
    hear(event) {
      if (event.type !== 'key') return [];
      const { place, phase, ctrl, alt, atMs } = event;
      // A chord starts nothing, but a modifier that joins in mid-hold ends nothing either.
      if ((ctrl || alt) && phase !== 'release' && !down.includes(place)) return [];
      return phase === 'text' ? cadence.hear(place, atMs) : [hearReported(event, atMs)];
    },
    settle: cadence.settle,
    down: () => down,
    releaseAll() {
      down = [];
      cadence.forget();
    },
    learned: cadence.learned,
  };
}

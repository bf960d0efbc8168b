// Tells presses from repeats where both are the same byte. Only the last key pressed can repeat.
import { ESCAPE_WAIT_MS } from '../decoding/decoder.ts';
import { createRepeatLearner, rhythmOf, type RepeatTiming, type Rhythm } from './repeat-timing.ts';
import type { Stroke } from './stroke.ts';

export interface Cadence {
  hear(key: string, atMs: number): Stroke[];
  /** The late press, if a doubtful byte has by now gone without a repeat. */
  settle(nowMs: number): Stroke[];
  lastKey(): string | null;
  forget(): void;
  learned(): RepeatTiming | null;
}

interface Run {
  last: Stroke;
  bytes: number;
}

function kindAfter({ last, bytes }: Run, gapMs: number, rhythm: Rhythm): Stroke['kind'] {
  if (last.kind === 'repeat') return gapMs <= rhythm.lapseMs ? 'repeat' : 'press';
  // The delay comes before any repeat, so a key's second byte is never one at the cadence.
  if (bytes > 1 && gapMs <= rhythm.cadenceMs) return 'repeat';
  return rhythm.isRepeatDue(gapMs) ? 'doubtful' : 'press';
}

export function createCadence(stored: RepeatTiming | null): Cadence {
  const learner = createRepeatLearner(stored);
  let run: Run | null = null;

  function resolveDoubt(): Stroke[] {
    if (run?.last.kind !== 'doubtful') return [];
    run.last = { ...run.last, kind: 'late_press' };
    return [run.last];
  }

  return {
    hear(key, atMs) {
      const same = run?.last.key === key ? run : null;
      const gapMs = atMs - (same?.last.atMs ?? atMs);
      learner.observe(same && gapMs);
      const kind = same ? kindAfter(same, gapMs, rhythmOf(learner.learned())) : 'press';
      const earlier = kind === 'repeat' ? [] : resolveDoubt();
      run = { last: { key, atMs, kind, source: 'guessed' }, bytes: (same?.bytes ?? 0) + 1 };
      return [...earlier, run.last];
    },
    settle(nowMs) {
      if (!run) return [];
      const decodingMs = run.last.key === 'escape' ? ESCAPE_WAIT_MS : 0;
      const waitMs = rhythmOf(learner.learned()).cadenceMs + decodingMs;
      return nowMs - run.last.atMs > waitMs ? resolveDoubt() : [];
    },
    lastKey: () => run?.last.key ?? null,
    forget() {
      run = null;
    },
    learned: learner.learned,
  };
}

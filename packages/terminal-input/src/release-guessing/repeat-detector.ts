// Tells a press from a repeat by its timing, on a terminal that sends the same bytes for both.
// Only the last key that was pressed can repeat.
import type { Keystroke, ReleaseGuesser } from '@void-gladiator/input';
import { ESCAPE_WAIT_MS } from '../decoding/decoder.ts';
import {
  deriveRepeatLimits,
  type RepeatTimingLearner,
  type RepeatLimits,
} from './repeat-timing.ts';

type RepeatDetector = Omit<ReleaseGuesser, 'createHeldKeyGuesser'>;

/** Consecutive events from one key. */
interface KeyStreak {
  last: Keystroke;
  count: number;
}

function classifyGap(streak: KeyStreak, gapMs: number, limits: RepeatLimits): Keystroke['kind'] {
  if (streak.last.kind === 'repeat') return gapMs <= limits.releaseAfterMs ? 'repeat' : 'press';
  // Repeats start only after the repeat delay, so a key's second event is a tap if it comes fast.
  if (streak.count > 1 && gapMs <= limits.maxRepeatGapMs) return 'repeat';
  return limits.isFirstRepeatDue(gapMs) ? 'ambiguous' : 'press';
}

/**
 * An event that arrives just when a key's first repeat is due is `ambiguous`. If no repeat follows
 * it, it was a second tap, and the detector reports a `late_press`.
 */
export function createRepeatDetector(learner: RepeatTimingLearner): RepeatDetector {
  let streak: KeyStreak | null = null;

  const currentLimits = (): RepeatLimits => deriveRepeatLimits(learner.timing());

  function confirmAmbiguousPress(): Keystroke[] {
    if (streak?.last.kind !== 'ambiguous') return [];
    streak.last = { ...streak.last, kind: 'late_press' };
    return [streak.last];
  }

  return {
    classify(key, atMs) {
      const sameKey = streak?.last.key === key ? streak : null;
      const gapMs = atMs - (sameKey?.last.atMs ?? atMs);
      learner.recordGap(sameKey && gapMs);
      const kind = sameKey ? classifyGap(sameKey, gapMs, currentLimits()) : 'press';
      const latePresses = kind === 'repeat' ? [] : confirmAmbiguousPress();
      streak = { last: { key, atMs, kind, release: 'guessed' }, count: (sameKey?.count ?? 0) + 1 };
      return [...latePresses, streak.last];
    },
    flush(nowMs) {
      if (!streak) return [];
      const decodingMs = streak.last.key === 'escape' ? ESCAPE_WAIT_MS : 0;
      const waitMs = currentLimits().maxRepeatGapMs + decodingMs;
      return nowMs - streak.last.atMs > waitMs ? confirmAmbiguousPress() : [];
    },
    lastKey: () => streak?.last.key ?? null,
    forgetLastKey() {
      streak = null;
    },
  };
}

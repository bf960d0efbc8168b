import type { KeyRepeatTiming } from '@void-gladiator/protocol';

// Learns the keyboard's repeat delay and interval from the gaps between one key's events.

/** The slowest system defaults are assumed until a timing is learned. This delay is X11's. */
const SLOWEST_TIMING: KeyRepeatTiming = { delayMs: 660, intervalMs: 100 };
/** The shortest default delay, which is on macOS, is about this long. */
const MIN_DEFAULT_DELAY_MS = 350;
const JITTER_MS = 45;

const DELAY_RANGE_MS = { min: 150, max: 2000 };
const INTERVAL_RANGE_MS = { min: 8, max: 110 };
/** A held key gives one long gap and then this many short gaps, more even than a finger can tap. */
const STEADY_GAP_COUNT = 4;
const MAX_STEADY_SPREAD_MS = 14;
/** The learned timing is the median of this many recent holds. */
const MAX_SAMPLES = 5;

const isInRange = (value: number, { min, max }: { min: number; max: number }): boolean =>
  value >= min && value <= max;

/** The time limits used to guess whether a key is still down. */
export interface RepeatLimits {
  /** A key that has not repeated this long after its press counts as released. */
  firstRepeatTimeoutMs: number;
  /** The longest gap that counts as the start of repeating and not as a fast tap. */
  maxRepeatGapMs: number;
  /** A repeating key counts as released after this long with no repeat. */
  releaseAfterMs: number;
  /** Returns whether a key's first repeat would arrive this long after its press. */
  isFirstRepeatDue(gapMs: number): boolean;
}

export function deriveRepeatLimits(learned: KeyRepeatTiming | null): RepeatLimits {
  const { delayMs, intervalMs } = learned ?? SLOWEST_TIMING;
  const min = learned ? delayMs - JITTER_MS : MIN_DEFAULT_DELAY_MS;
  const max = delayMs + JITTER_MS;
  return {
    firstRepeatTimeoutMs: max,
    maxRepeatGapMs: Math.min(intervalMs * 1.5, INTERVAL_RANGE_MS.max),
    releaseAfterMs: intervalMs * 2 + 15,
    isFirstRepeatDue: (gapMs) => isInRange(gapMs, { min, max }),
  };
}

/** Returns the timing if the gaps end in a delay followed by steady repeats, and otherwise null. */
function measureTiming(gapsMs: readonly number[]): KeyRepeatTiming | null {
  const steadyMs = gapsMs.slice(-STEADY_GAP_COUNT);
  const delayMs = gapsMs.at(-STEADY_GAP_COUNT - 1) ?? 0;
  // A long gap between two repeats comes from a stalled connection, and is not the repeat delay.
  const stalled = (gapsMs.at(-STEADY_GAP_COUNT - 2) ?? Infinity) <= INTERVAL_RANGE_MS.max;
  if (stalled || !isInRange(delayMs, DELAY_RANGE_MS)) return null;
  if (Math.max(...steadyMs) - Math.min(...steadyMs) > MAX_STEADY_SPREAD_MS) return null;
  const intervalMs = steadyMs.reduce((sum, gapMs) => sum + gapMs) / STEADY_GAP_COUNT;
  return isInRange(intervalMs, INTERVAL_RANGE_MS) ? { delayMs, intervalMs } : null;
}

const median = (values: number[]): number =>
  Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0);

/** Learns the keyboard's repeat timing while the player holds keys. */
export interface RepeatTimingLearner {
  /** Takes the time since the same key's previous event, or null if the key has changed. */
  recordGap(gapMs: number | null): void;
  /** Returns the learned or stored timing, or null if there is neither. */
  timing(): KeyRepeatTiming | null;
}

export function createRepeatTimingLearner(stored: KeyRepeatTiming | null): RepeatTimingLearner {
  const isPlausible =
    stored &&
    isInRange(stored.delayMs, DELAY_RANGE_MS) &&
    isInRange(stored.intervalMs, INTERVAL_RANGE_MS);
  let learned = isPlausible ? stored : null;
  let gapsMs: number[] = [];
  let samples: KeyRepeatTiming[] = [];
  return {
    recordGap(gapMs) {
      gapsMs = gapMs === null ? [] : [...gapsMs.slice(-STEADY_GAP_COUNT - 1), gapMs];
      const sample = measureTiming(gapsMs);
      if (!sample) return;
      samples = [...samples, sample].slice(-MAX_SAMPLES);
      learned = {
        delayMs: median(samples.map(({ delayMs }) => delayMs)),
        intervalMs: median(samples.map(({ intervalMs }) => intervalMs)),
      };
    },
    timing: () => learned,
  };
}

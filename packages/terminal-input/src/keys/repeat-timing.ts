// How the player's keyboard repeats a held key, and how to learn that from the gaps between bytes.

export interface RepeatTiming {
  /** From a press to its first repeat. */
  delayMs: number;
  intervalMs: number;
}

/** Of the systems' defaults: X11 waits longest, and macOS does not wait much less than this. */
const SLOWEST: RepeatTiming = { delayMs: 660, intervalMs: 100 };
const MIN_USUAL_DELAY_MS = 350;
const JITTER_MS = 45;

const DELAY_RANGE_MS = { low: 150, high: 2000 };
const INTERVAL_RANGE_MS = { low: 8, high: 110 };
/** A hold shows as one long gap and then this many short ones, steadier than a finger can tap. */
const STEADY_GAPS = 4;
const STEADY_SPREAD_MS = 14;
const HOLDS_REMEMBERED = 5;

const within = (value: number, { low, high }: { low: number; high: number }): boolean =>
  value >= low && value <= high;

/** The time limits that follow from a timing. */
export interface Rhythm {
  /** How long after a press its key may still be down without having repeated. */
  firstRepeatMs: number;
  /** The longest gap that is taken for the start of repeats rather than a fast tap. */
  cadenceMs: number;
  /** The silence that ends a flow of repeats. */
  lapseMs: number;
  /** Whether a first repeat would come this long after a press. */
  isRepeatDue(gapMs: number): boolean;
}

export function rhythmOf(learned: RepeatTiming | null): Rhythm {
  const { delayMs, intervalMs } = learned ?? SLOWEST;
  const low = learned ? delayMs - JITTER_MS : MIN_USUAL_DELAY_MS;
  const high = delayMs + JITTER_MS;
  return {
    firstRepeatMs: high,
    cadenceMs: Math.min(intervalMs * 1.5, INTERVAL_RANGE_MS.high),
    lapseMs: intervalMs * 2 + 15,
    isRepeatDue: (gapMs) => within(gapMs, { low, high }),
  };
}

/** The hold that these gaps between one key's bytes end in, if they do. */
function holdIn(gapsMs: readonly number[]): RepeatTiming | null {
  const steady = gapsMs.slice(-STEADY_GAPS);
  const delayMs = gapsMs.at(-STEADY_GAPS - 1) ?? 0;
  // A long gap amid repeats is a stalled connection, not the delay.
  const stalled = (gapsMs.at(-STEADY_GAPS - 2) ?? Infinity) <= INTERVAL_RANGE_MS.high;
  if (stalled || !within(delayMs, DELAY_RANGE_MS)) return null;
  if (Math.max(...steady) - Math.min(...steady) > STEADY_SPREAD_MS) return null;
  const intervalMs = steady.reduce((sum, gapMs) => sum + gapMs) / STEADY_GAPS;
  return within(intervalMs, INTERVAL_RANGE_MS) ? { delayMs, intervalMs } : null;
}

const median = (values: number[]): number =>
  Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0);

export interface RepeatLearner {
  /** Takes the time since the same key's last byte, or null if another key came between. */
  observe(gapMs: number | null): void;
  learned(): RepeatTiming | null;
}

export function createRepeatLearner(stored: RepeatTiming | null): RepeatLearner {
  const plausible =
    stored &&
    within(stored.delayMs, DELAY_RANGE_MS) &&
    within(stored.intervalMs, INTERVAL_RANGE_MS);
  let learned = plausible ? stored : null;
  let gapsMs: number[] = [];
  let holds: RepeatTiming[] = [];
  return {
    observe(gapMs) {
      gapsMs = gapMs === null ? [] : [...gapsMs.slice(-STEADY_GAPS - 1), gapMs];
      const hold = holdIn(gapsMs);
      if (!hold) return;
      holds = [...holds, hold].slice(-HOLDS_REMEMBERED);
      learned = {
        delayMs: median(holds.map(({ delayMs }) => delayMs)),
        intervalMs: median(holds.map(({ intervalMs }) => intervalMs)),
      };
    },
    learned: () => learned,
  };
}

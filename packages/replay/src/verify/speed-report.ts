import { FULL_SPEED } from '@void-gladiator/protocol';
import * as v from 'valibot';
import type { ReplayHeader } from '../format.ts';

/** What a replay says of the game speed. `verify --json` prints these fields. */
export interface SpeedReport {
  /** Whether any of the run was played below full speed, or `null` if that was not recorded. */
  slowed: boolean | null;
  speed: {
    /** The lowest speed in this file, in percent. */
    lowest: number;
    slowedTicks: number;
    /** Whether a continued run was slowed before this file begins. */
    slowedEarlier: boolean;
  } | null;
}

export interface SpeedTally {
  /** Counts the next frame, given its stored speed. Returns false if the game would not store that. */
  add(stored: unknown): boolean;
  report(): SpeedReport;
}

const SpeedSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(FULL_SPEED));

/** A replay that records the speed has `slowedEarlier` in its header, and a speed on its first frame. */
export function createSpeedTally({ slowedEarlier }: ReplayHeader): SpeedTally {
  if (slowedEarlier === undefined)
    return { add: (stored) => stored === undefined, report: () => ({ slowed: null, speed: null }) };
  let current: unknown;
  let lowest = FULL_SPEED;
  let slowedTicks = 0;
  return {
    add(stored) {
      if (stored !== undefined) current = stored;
      if (!v.is(SpeedSchema, current)) return false;
      lowest = Math.min(lowest, current);
      if (current < FULL_SPEED) slowedTicks++;
      return true;
    },
    report: () => ({
      slowed: slowedEarlier || slowedTicks > 0,
      speed: { lowest, slowedTicks, slowedEarlier },
    }),
  };
}

/** The report for two sittings, one after the other. */
export function addSpeedReports(first: SpeedReport, second: SpeedReport): SpeedReport {
  if (!first.speed || !second.speed) return { slowed: null, speed: null };
  return {
    slowed: first.slowed || second.slowed,
    speed: {
      lowest: Math.min(first.speed.lowest, second.speed.lowest),
      slowedTicks: first.speed.slowedTicks + second.speed.slowedTicks,
      // A killed game may have lost the only slowed ticks of its sitting.
      slowedEarlier: first.speed.slowedEarlier || (!first.slowed && second.speed.slowedEarlier),
    },
  };
}

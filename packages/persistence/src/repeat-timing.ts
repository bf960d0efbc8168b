import * as v from 'valibot';
import type { Format } from './format.ts';

/** How a held key repeats on the player's system. */
export interface RepeatTiming {
  delayMs: number;
  intervalMs: number;
}

const Milliseconds = v.pipe(v.number(), v.gtValue(0), v.maxValue(10_000));

export const REPEAT_TIMING_FORMAT: Format<RepeatTiming> = {
  name: 'key repeat timing',
  schema: v.object({ delayMs: Milliseconds, intervalMs: Milliseconds }),
  migrations: [],
};

import { TICK_MS } from '../timing.ts';

/** When a guest received the View of a tick. */
export interface Arrival {
  tick: number;
  atMs: number;
}

export interface TickCount {
  /** The ticks that the time between the two samples had room for. */
  due: number;
  played: number;
}

/** The View that was delayed least shows when the host's tick was due. */
const findMostPrompt = (arrivals: readonly Arrival[]): Arrival =>
  arrivals.reduce((best, each) =>
    each.atMs - best.atMs < (each.tick - best.tick) * TICK_MS ? each : best,
  );

/** A late tick is caught up, but a lost one delays every later View by a tick. */
export function countTicks(before: readonly Arrival[], after: readonly Arrival[]): TickCount {
  const [first, last] = [findMostPrompt(before), findMostPrompt(after)];
  return { due: Math.round((last.atMs - first.atMs) / TICK_MS), played: last.tick - first.tick };
}

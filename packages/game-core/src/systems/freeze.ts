import type { RunState } from '../state/run-state.ts';

/** Stops the whole fight for a big moment. Of two in one tick, the longer counts. */
export function freeze({ effects }: RunState, ticks: number): void {
  effects.freezeTicks = Math.max(effects.freezeTicks, ticks);
}

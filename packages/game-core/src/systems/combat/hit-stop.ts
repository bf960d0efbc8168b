import type { RunState } from '../../state/run-state.ts';

/**
 * Freezes the whole fight briefly to emphasise a big hit. If two freezes overlap, the longer
 * applies.
 */
export function startHitStop({ effects }: RunState, ticks: number): void {
  effects.hitStopTicks = Math.max(effects.hitStopTicks, ticks);
}

import type { MouseReport } from '../decoding/events.ts';

export interface Pointer {
  column: number;
  row: number;
  left: boolean;
  right: boolean;
}

export const IDLE_POINTER: Pointer = { column: 0, row: 0, left: false, right: false };

export function pointerAfter(pointer: Pointer, report: MouseReport): Pointer {
  const { phase, button, column, row } = report;
  // Motion with no button also makes up for a release that happened outside the window.
  if (button === 'none') return { ...IDLE_POINTER, column, row };
  const moved = { ...pointer, column, row };
  if (phase === 'move' || button === 'middle') return moved;
  return { ...moved, [button]: phase === 'press' };
}

import type { DevicePointerEvent } from './device-events.ts';

/** The pointer's position, in the platform's own units, and which of its buttons are down. */
export interface PointerState {
  x: number;
  y: number;
  left: boolean;
  right: boolean;
}

export const IDLE_POINTER: PointerState = { x: 0, y: 0, left: false, right: false };

export function applyPointerEvent(pointer: PointerState, event: DevicePointerEvent): PointerState {
  const { phase, button, x, y } = event;
  // A move with no button releases both buttons, in case one went up outside the window.
  if (button === 'none') return { ...IDLE_POINTER, x, y };
  const moved = { ...pointer, x, y };
  if (phase === 'move' || button === 'middle') return moved;
  return { ...moved, [button]: phase === 'press' };
}

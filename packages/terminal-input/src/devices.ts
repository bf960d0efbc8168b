// The keyboard and the mouse as they stand, whether a fight or a menu is listening.
import type { TerminalEvent } from './decoding/events.ts';
import { IDLE_POINTER, pointerAfter, type Pointer } from './holds/pointer.ts';
import { createKeys, type Keys } from './keys/keys.ts';
import type { RepeatTiming } from './keys/repeat-timing.ts';
import type { Stroke } from './keys/stroke.ts';

/** Something that a fight or a menu may answer. */
export type Gesture =
  | ({ type: 'stroke' } & Stroke)
  /** Keys and pastes come as the terminal sent them too, for a field to type. */
  | Extract<TerminalEvent, { type: 'mouse' | 'key' | 'paste' }>
  /** Every key and button is to count as released. */
  | { type: 'let_go'; atMs: number };

export type Heard = TerminalEvent | Extract<Gesture, { type: 'let_go' }>;

export interface Devices {
  keys: Keys;
  pointer: Pointer;
}

export const createDevices = (repeat: RepeatTiming | null): Devices => ({
  keys: createKeys(repeat),
  pointer: IDLE_POINTER,
});

const gestureOf = (stroke: Stroke): Gesture => ({ type: 'stroke', ...stroke });

/** Applies each event in turn, so that the devices stand as they did when a gesture is yielded. */
export function* gesturesOf(
  devices: Devices,
  events: readonly Heard[],
  nowMs: number,
): Generator<Gesture> {
  for (const event of events) {
    if (event.type === 'let_go') {
      devices.keys.releaseAll();
      devices.pointer = IDLE_POINTER;
      yield event;
    } else if (event.type === 'mouse') {
      devices.pointer = pointerAfter(devices.pointer, event);
      yield event;
    } else {
      yield* devices.keys.hear(event).map(gestureOf);
      if (event.type === 'key' || event.type === 'paste') yield event;
    }
  }
  yield* devices.keys.settle(nowMs).map(gestureOf);
}

// How long the action keys and mouse buttons have been left alone: an Input's `quietMs`.
import { isActionKey, type KeyboardSettings } from './bindings.ts';
import type { Devices, Gesture } from './devices.ts';

/** Stands for "never", and keeps the figure finite. */
const MAX_QUIET_MS = 60_000;

export interface Quiet {
  notice(gesture: Gesture): void;
  endTick(nowMs: number): number;
}

export function createQuiet(devices: Devices, settings: () => KeyboardSettings): Quiet {
  /** The last activity that counts against this tick, and the last of all. */
  let countedMs = -Infinity;
  let latestMs = -Infinity;
  let wasDown = false;

  const isDown = (): boolean =>
    devices.pointer.left ||
    devices.pointer.right ||
    devices.keys.down().some((key) => isActionKey(key, settings()));

  return {
    notice(gesture) {
      if (gesture.type === 'mouse' && gesture.phase !== 'move') latestMs = gesture.atMs;
      if (gesture.type !== 'stroke' || !isActionKey(gesture.key, settings())) return;
      // A doubtful byte may prove to be a press, which must not count against itself.
      if (gesture.kind !== 'doubtful') latestMs = gesture.atMs;
      if (gesture.kind === 'repeat') countedMs = gesture.atMs;
    },
    endTick(nowMs) {
      const quietMs = wasDown ? 0 : Math.min(nowMs - countedMs, MAX_QUIET_MS);
      if (wasDown) latestMs = nowMs;
      countedMs = latestMs;
      wasDown = isDown();
      return quietMs;
    },
  };
}

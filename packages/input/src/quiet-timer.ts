import type { DeviceState, InputModeEvent } from './devices/device-state.ts';
import { isActionKey, type InputSettings } from './key-functions.ts';

/** The quiet time is capped, so that it is a finite number before any key has been pressed. */
const MAX_QUIET_MS = 60_000;

/**
 * Measures `Input.quietMs`: the time since an action key or a pointer button was last used.
 * A menu that opens during a fight waits on this time, so that nothing is chosen by accident.
 */
export interface QuietTimer {
  handleEvent(event: InputModeEvent): void;
  /** Returns the quiet time for this tick, in milliseconds. */
  endTick(nowMs: number): number;
}

export function createQuietTimer(devices: DeviceState, settings: () => InputSettings): QuietTimer {
  let lastActivityMs = -Infinity;
  /** This is `lastActivityMs` without the current tick's own presses and releases. */
  let quietSinceMs = -Infinity;
  let wasDownLastTick = false;

  const isAnyDown = (): boolean =>
    devices.pointer.left ||
    devices.pointer.right ||
    devices.keys.keysDown().some((key) => isActionKey(key, settings()));

  return {
    handleEvent(event) {
      if (event.type === 'pointer' && event.phase !== 'move') lastActivityMs = event.atMs;
      if (event.type !== 'keystroke' || !isActionKey(event.key, settings())) return;
      // An ambiguous keystroke may become a late press, and must not shorten its own quiet time.
      if (event.kind !== 'ambiguous') lastActivityMs = event.atMs;
      if (event.kind === 'repeat') quietSinceMs = event.atMs;
    },
    endTick(nowMs) {
      const quietMs = wasDownLastTick ? 0 : Math.min(nowMs - quietSinceMs, MAX_QUIET_MS);
      if (wasDownLastTick) lastActivityMs = nowMs;
      quietSinceMs = lastActivityMs;
      wasDownLastTick = isAnyDown();
      return quietMs;
    },
  };
}

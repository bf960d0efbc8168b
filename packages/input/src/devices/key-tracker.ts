import type { DeviceKeyEvent } from './device-events.ts';
import type { Keystroke } from './keystroke.ts';
import type { ReleaseGuesser } from './release-guesser.ts';

/** Beyond this many keys, the oldest counts as released. The limit only bounds memory. */
const MAX_KEYS_DOWN = 16;

/** Remembers which keys are down, and turns key events into keystrokes. */
export interface KeyTracker {
  handleEvent(event: DeviceKeyEvent, atMs: number): Keystroke[];
  /**
   * Returns a `late_press` for an earlier event that could have been a press or a repeat, once
   * enough time has passed to show that it was a press.
   */
  flush(nowMs: number): Keystroke[];
  /** Returns the keys whose release has yet to be reported, oldest first. They never time out. */
  keysDown(): readonly string[];
  releaseAll(): void;
}

export function createKeyTracker(guesser: ReleaseGuesser): KeyTracker {
  let keysDown: string[] = [];

  function trackKey(key: string, phase: DeviceKeyEvent['phase'], atMs: number): Keystroke {
    // The key's press may have gone to the guesser, if it arrived before the platform was known to
    // report key releases.
    const wasGuessed = guesser.lastKey() === key;
    if (wasGuessed) guesser.forgetLastKey();
    if (phase === 'release') {
      keysDown = keysDown.filter((other) => other !== key);
      return { key, atMs, kind: 'release', release: 'reported' };
    }
    const wasDown = keysDown.includes(key);
    if (!wasDown) keysDown = [...keysDown, key].slice(-MAX_KEYS_DOWN);
    const isRepeat = wasDown || (wasGuessed && phase === 'repeat');
    return { key, atMs, kind: isRepeat ? 'repeat' : 'press', release: 'reported' };
  }

  return {
    handleEvent(event, atMs) {
      const { phase, ctrl, alt } = event;
      const key = event.physicalKey ?? event.key;
      // A key pressed with Ctrl or Alt is ignored, but a key that was already down stays down.
      if ((ctrl || alt) && phase !== 'release' && !keysDown.includes(key)) return [];
      return phase === 'unpaired' ? guesser.classify(key, atMs) : [trackKey(key, phase, atMs)];
    },
    flush: (nowMs) => guesser.flush(nowMs),
    keysDown: () => keysDown,
    releaseAll() {
      keysDown = [];
      guesser.forgetLastKey();
    },
  };
}

import type { Keyboard } from '../layouts/keyboard.ts';
import type { PressedKey } from '../layouts/pressed-key.ts';
import type { DeviceKeyEvent } from './device-events.ts';
import type { NamedKeystroke } from './keystroke.ts';
import type { ReleaseGuesser } from './release-guesser.ts';

/** Beyond this many keys, the oldest counts as released. The limit only bounds memory. */
const MAX_KEYS_DOWN = 16;

/** Remembers which keys are down, and turns key events into keystrokes. */
export interface KeyTracker {
  handleEvent(event: DeviceKeyEvent, atMs: number): NamedKeystroke[];
  /**
   * Returns a `late_press` for an earlier event that could have been a press or a repeat, once
   * enough time has passed to show that it was a press.
   */
  flush(nowMs: number): NamedKeystroke[];
  /** Returns the keys whose release has yet to be reported, oldest first. They never time out. */
  keysDown(): readonly PressedKey[];
  releaseAll(): void;
}

export function createKeyTracker(guesser: ReleaseGuesser, keyboard: Keyboard): KeyTracker {
  let keysDown: PressedKey[] = [];
  /** The key last given to the guesser, which is the one that a `late_press` belongs to. */
  let lastGuessed: PressedKey | null = null;

  const findKeyDown = ({ place }: PressedKey): PressedKey | undefined =>
    keysDown.find((other) => other.place === place);

  /** A key keeps the names of its press until its release, whatever the modifiers do. */
  function trackKey(key: PressedKey, phase: DeviceKeyEvent['phase'], atMs: number): NamedKeystroke {
    // The key's press may have gone to the guesser, if it arrived before the platform was known to
    // report key releases.
    const wasGuessed = guesser.lastKey() === key.place;
    if (wasGuessed) guesser.forgetLastKey();
    const down = findKeyDown(key);
    const keystroke = { key: key.place, pressed: down ?? key, atMs, release: 'reported' } as const;
    if (phase === 'release') {
      keysDown = keysDown.filter((other) => other !== down);
      return { ...keystroke, kind: 'release' };
    }
    if (!down) keysDown = [...keysDown, key].slice(-MAX_KEYS_DOWN);
    return { ...keystroke, kind: down || (wasGuessed && phase === 'repeat') ? 'repeat' : 'press' };
  }

  function guessKey(key: PressedKey, atMs: number): NamedKeystroke[] {
    const previous = lastGuessed ?? key;
    lastGuessed = key;
    return guesser
      .classify(key.place, atMs)
      .map((each) => ({ ...each, pressed: each.kind === 'late_press' ? previous : key }));
  }

  return {
    handleEvent(event, atMs) {
      const { phase, ctrl, alt } = event;
      const key = keyboard.identify(event);
      // A key pressed with Ctrl or Alt is ignored, but a key that was already down stays down.
      if ((ctrl || alt) && phase !== 'release' && !findKeyDown(key)) return [];
      return phase === 'unpaired' ? guessKey(key, atMs) : [trackKey(key, phase, atMs)];
    },
    flush: (nowMs) =>
      guesser
        .flush(nowMs)
        .flatMap((each) => (lastGuessed ? { ...each, pressed: lastGuessed } : [])),
    keysDown: () => keysDown,
    releaseAll() {
      keysDown = [];
      guesser.forgetLastKey();
    },
  };
}

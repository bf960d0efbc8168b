import type { PressedKey } from '../layouts/pressed-key.ts';

/** A key event after it has been checked against the keys that are already down. */
export interface Keystroke {
  /** The key's place, which stays the same from its press to its release. */
  key: string;
  atMs: number;
  /**
   * Only a `ReleaseGuesser` gives the last two kinds. `ambiguous` is either a press or a repeat.
   * If it turns out to have been a press, a `late_press` follows.
   */
  kind: 'press' | 'repeat' | 'release' | 'ambiguous' | 'late_press';
  /** Whether the platform will report this key's release, or the release has to be guessed. */
  release: 'reported' | 'guessed';
}

/** A keystroke, with the names that bindings are matched against. */
export interface NamedKeystroke extends Keystroke {
  pressed: PressedKey;
}

/** True exactly once each time that a key goes down. Use it for commands that must not repeat. */
export const isNewPress = ({ kind }: Keystroke): boolean =>
  kind === 'press' || kind === 'late_press';

/** True once for each press or repeat, without delay. Use it for commands that may repeat. */
export const isPressOrRepeat = ({ kind }: Keystroke): boolean =>
  kind !== 'release' && kind !== 'late_press';

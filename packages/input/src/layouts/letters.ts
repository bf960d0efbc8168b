import type { DeviceKeyEvent } from '../devices/device-events.ts';

/** True for one letter, accent, digit, punctuation mark or symbol. */
export const isVisibleCharacter = (key: string): boolean =>
  /^[\p{L}\p{M}\p{N}\p{P}\p{S}]$/u.test(key);

/** True for a letter or a vowel sign of a script such as Cyrillic, Greek, Hebrew or Thai. */
export const isNonLatinLetter = (key: string): boolean =>
  /^(?![\p{Script=Latin}\p{Script=Common}])[\p{L}\p{M}]$/u.test(key);

/** The letter of a shortcut such as Ctrl-C: a Latin layout's own, and the US place on any other. */
export const shortcutLetter = ({ key, physicalKey = key }: DeviceKeyEvent): string =>
  isNonLatinLetter(key) ? physicalKey : key;

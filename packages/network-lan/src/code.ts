import { randomInt } from 'node:crypto';

/** None can be mistaken for another, and with no vowels they spell nothing. */
const ALPHABET = 'CDFHJKMNPRTVWX3479';
const LENGTH = 5;

export const randomCode = (): string =>
  Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');

/** Letter case and spaces do not matter. */
export const tidyCode = (typed: string): string =>
  typed.normalize().replace(/\s/g, '').toUpperCase();

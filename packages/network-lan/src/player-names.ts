import { DEFAULT_PLAYER_NAME, MAX_PLAYER_NAME_LENGTH } from '@void-gladiator/protocol';
import { takeGraphemes } from '@void-gladiator/shared';
import { sanitizeText } from './sanitize-text.ts';

/** No script stacks more marks than this on a letter, and more could use up the whole name. */
const SURPLUS_MARKS = /(\p{M}{5})\p{M}+/gu;
/** Marks with no letter, and blank letters such as the Hangul filler, show nothing. */
const BLANK_START = /^[\s\p{M}\p{Default_Ignorable_Code_Point}]+/u;

const truncate = (name: string, maxLength: number): string => takeGraphemes(name, maxLength).trim();

/** Makes a typed name safe to show and short enough. An empty name becomes the default name. */
export function sanitizePlayerName(typed: string): string {
  const name = sanitizeText(typed).replace(BLANK_START, '').replace(SURPLUS_MARKS, '$1');
  return truncate(name, MAX_PLAYER_NAME_LENGTH) || DEFAULT_PLAYER_NAME;
}

/**
 * Sanitizes a name, and numbers it if it is taken in any letter case: a second `Ada` is `Ada 2`.
 */
export function makeUniquePlayerName(typed: string, takenNames: readonly string[]): string {
  const wanted = sanitizePlayerName(typed);
  const isTaken = (name: string): boolean =>
    takenNames.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let n = 2; isTaken(name); n++) {
    const suffix = ` ${n}`;
    name = truncate(wanted, MAX_PLAYER_NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}

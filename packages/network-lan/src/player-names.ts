import { DEFAULT_PLAYER_NAME, MAX_PLAYER_NAME_LENGTH } from '@void-gladiator/protocol';
import { sanitizeText } from './sanitize-text.ts';

const truncate = (name: string, maxLength: number): string =>
  [...name].slice(0, maxLength).join('').trim();

/** Makes a typed name safe to show and short enough. An empty name becomes the default name. */
export const sanitizePlayerName = (typed: string): string =>
  truncate(sanitizeText(typed), MAX_PLAYER_NAME_LENGTH) || DEFAULT_PLAYER_NAME;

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

import { DEFAULT_NAME, MAX_NAME_LENGTH } from '@void-gladiator/protocol';
import { INVISIBLE_CHARACTERS } from '@void-gladiator/protocol/wire';

const clip = (name: string, length: number): string => [...name].slice(0, length).join('').trim();

export const plainText = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(INVISIBLE_CHARACTERS, '').normalize().trim();

export const plainName = (typed: string): string =>
  clip(plainText(typed), MAX_NAME_LENGTH) || DEFAULT_NAME;

/** A second `Ada` is `Ada 2`. */
export function uniqueName(typed: string, taken: readonly string[]): string {
  const wanted = plainName(typed);
  const isTaken = (name: string): boolean =>
    taken.some((other) => other.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let n = 2; isTaken(name); n++) {
    const suffix = ` ${n}`;
    name = clip(wanted, MAX_NAME_LENGTH - suffix.length) + suffix;
  }
  return name;
}

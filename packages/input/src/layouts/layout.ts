// Learns the keyboard's layout from the keys that are pressed, since no terminal can be asked.
import { KNOWN_LAYOUTS, LETTER_PLACES } from './known-layouts.ts';
import { isNonLatinLetter, isVisibleCharacter } from './letters.ts';

/** What each place types, as far as is known. A place that is missing types its own name. */
export type Layout = ReadonlyMap<string, string>;

export const US_LAYOUT: Layout = new Map();

/** The digit row is left out, because the keypad's keys have the same names. */
const LEARNED_PLACES = [...LETTER_PLACES, ...";',./[]"];

export const isNonLatinLayout = (layout: Layout): boolean =>
  [...layout.values()].some(isNonLatinLetter);

/** Adds one key to those seen. A key that contradicts them means that the layout was switched. */
export function addSeenKey(seen: Layout, place: string, letter: string): Layout {
  if (seen.get(place) === letter || !LEARNED_PLACES.includes(place)) return seen;
  if (!isVisibleCharacter(letter)) return seen;
  const contradicts = (other: string): boolean =>
    other === letter ||
    (/^\p{L}{2}$/u.test(other + letter) && isNonLatinLetter(other) !== isNonLatinLetter(letter));
  const wasSwitched = seen.has(place) || [...seen.values()].some(contradicts);
  return new Map([...(wasSwitched ? [] : seen), [place, letter]]);
}

/** Fills in the keys that have not been seen from the first known layout that fits the rest. */
export function completeLayout(seen: Layout): Layout {
  const places = [...LETTER_PLACES];
  const fits = (row: string): boolean =>
    places.every((place, index) => (seen.get(place) ?? row[index]) === row[index]);
  const row = KNOWN_LAYOUTS.find(fits);
  if (row === undefined) return seen;
  return new Map([...places.map((place, index) => [place, row.charAt(index)] as const), ...seen]);
}

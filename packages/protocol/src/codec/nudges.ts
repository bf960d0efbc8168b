// Small errors in a table's guesses, as text. A to Z add 1 to 26 to a cell, a to z take 1 to 26
// away, and a decimal number passes over that many cells: `2Ac` adds 1 to the third cell and takes
// 3 from the fourth.
import { refuse } from './field.ts';

export const MAX_NUDGE = 26;

const [BEFORE_UPPER, BEFORE_LOWER, ZERO] = [64, 96, 48];

export const nudgeText = (skipped: number, by: number): string =>
  (skipped || '') + String.fromCharCode(by > 0 ? BEFORE_UPPER + by : BEFORE_LOWER - by);

export function forEachNudge(nudges: unknown, visit: (place: number, by: number) => void): void {
  if (typeof nudges !== 'string' || /[^\da-zA-Z]|\d{7}|\d$/.test(nudges))
    refuse('its changes cannot be read');
  let place = 0;
  let skipped = 0;
  for (let i = 0; i < nudges.length; i++) {
    const code = nudges.charCodeAt(i);
    if (code < BEFORE_UPPER) {
      skipped = skipped * 10 + code - ZERO;
      continue;
    }
    place += skipped;
    skipped = 0;
    visit(place++, code < BEFORE_LOWER ? code - BEFORE_UPPER : BEFORE_LOWER - code);
  }
}

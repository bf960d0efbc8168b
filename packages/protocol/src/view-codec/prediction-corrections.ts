// Packs small corrections to predicted values into a string. A to Z add 1 to 26 to a value, a to z
// subtract 1 to 26, and a decimal number skips that many values. For example, `2Ac` adds 1 to the
// third value and subtracts 3 from the fourth.
import { throwDamagedView } from './field-codecs.ts';

export const MAX_CORRECTION = 26;

const [BEFORE_UPPER, BEFORE_LOWER, ZERO] = [64, 96, 48];

export const encodeCorrection = (skipped: number, difference: number): string =>
  (skipped || '') +
  String.fromCharCode(difference > 0 ? BEFORE_UPPER + difference : BEFORE_LOWER - difference);

export function forEachCorrection(
  corrections: unknown,
  visit: (index: number, difference: number) => void,
): void {
  if (typeof corrections !== 'string' || /[^\da-zA-Z]|\d{7}|\d$/.test(corrections))
    throwDamagedView('its changes cannot be read');
  let index = 0;
  let skipped = 0;
  for (let i = 0; i < corrections.length; i++) {
    const code = corrections.charCodeAt(i);
    if (code < BEFORE_UPPER) {
      skipped = skipped * 10 + code - ZERO;
      continue;
    }
    index += skipped;
    skipped = 0;
    visit(index++, code < BEFORE_LOWER ? code - BEFORE_UPPER : BEFORE_LOWER - code);
  }
}

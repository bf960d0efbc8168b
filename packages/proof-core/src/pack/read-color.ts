import type { Rgb } from '@void-gladiator/protocol';
import { quoteForMessage } from './errors.ts';
import { isFieldPresent, readLowerCaseName, rejectField, type JsonField } from './json-field.ts';

const COLORS: ReadonlyMap<string, Rgb> = new Map([
  ['red', 0xff5f5f],
  ['orange', 0xffa04a],
  ['yellow', 0xffdc5a],
  ['green', 0x6edc78],
  ['cyan', 0x64e0e0],
  ['blue', 0x64a0ff],
  ['magenta', 0xe678e6],
  ['white', 0xf0f0f0],
]);

export function readColor(field: JsonField): Rgb {
  const choices = `"#rrggbb" or one of ${[...COLORS.keys()].join(', ')}`;
  if (!isFieldPresent(field))
    rejectField(field, 'missing_field', `this is missing, and should be ${choices}`);
  const name = readLowerCaseName(field);
  const color = /^#[\da-f]{6}$/.test(name) ? parseInt(name.slice(1), 16) : COLORS.get(name);
  return color ?? rejectField(field, 'bad_color', `${quoteForMessage(name)} is not ${choices}`);
}

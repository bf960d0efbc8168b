// Reads the nouns that a pack declares, with their looks and sounds.
import { NOUN_SOUNDS } from '@void-gladiator/content/proofs';
import { quoteForMessage } from './errors.ts';
import {
  readChoice,
  readEntries,
  readKnownFields,
  readList,
  readOptional,
  readString,
  rejectField,
  rejectIfOverLimit,
  type JsonField,
} from './json-field.ts';
import { readNewName, type KnownWords } from './known-words.ts';
import { PACK_LIMITS } from './limits.ts';
import type { CustomNounStyle } from './pack-types.ts';
import { readColor } from './read-color.ts';

const PIXELS_PER_SIDE = 8;

function readGlyph(field: JsonField): string {
  const glyph = readString(field).normalize();
  if (/^[\p{L}\p{N}\p{P}\p{S}]\p{M}{0,4}$/u.test(glyph)) return glyph;
  rejectField(field, 'bad_glyph', `${quoteForMessage(glyph)} is not one visible character`);
}

/** A space is transparent, as a dot is, and a short row is filled out. */
function readPixelRow(field: JsonField): string {
  const row = readString(field).trimEnd().replaceAll(' ', '.');
  if (row.length <= PIXELS_PER_SIDE && /^[#+.-]*$/.test(row))
    return row.padEnd(PIXELS_PER_SIDE, '.');
  const cause = `${quoteForMessage(row)} is not up to ${PIXELS_PER_SIDE} of the characters # + - and .`;
  rejectField(field, 'bad_pixels', cause);
}

function readPixels(field: JsonField): string[] {
  const rows = readList(field, PIXELS_PER_SIDE, 'rows').map(readPixelRow);
  if (rows.length === PIXELS_PER_SIDE) return rows;
  rejectField(field, 'bad_pixels', `pixel art has ${PIXELS_PER_SIDE} rows, not ${rows.length}`);
}

const readSound = (field: JsonField): string | undefined =>
  NOUN_SOUNDS[readChoice(field, Object.keys(NOUN_SOUNDS), 'bad_sound')];

export function readCustomNouns(
  field: JsonField,
  builtIn: KnownWords,
): Map<string, CustomNounStyle> {
  const entries = readOptional(field, readEntries, []);
  rejectIfOverLimit(field, entries.length, PACK_LIMITS.nouns, 'nouns');
  const nouns = new Map<string, CustomNounStyle>();
  const isTaken = (name: string): boolean => builtIn.partsOfSpeech.has(name) || nouns.has(name);
  for (const [key, entry] of entries) {
    const name = readNewName(key, entry, 'noun', isTaken);
    const look = readKnownFields(entry, ['glyph', 'color', 'pixels', 'sound']);
    nouns.set(name, {
      glyph: readGlyph(look('glyph')),
      color: readColor(look('color')),
      pixels: readOptional(look('pixels'), readPixels, undefined),
      sound: readOptional(look('sound'), readSound, undefined),
    });
  }
  return nouns;
}

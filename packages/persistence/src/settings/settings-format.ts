import { decodeUtf8Strictly, encodeUtf8, parseJsonc } from '@void-gladiator/shared';
import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import type { FileFormat } from '../file-format.ts';
import { findField } from './json-fields.ts';

/** `settings.json` as the player wrote it, so that saving keeps comments and unknown or bad values. */
export interface SettingsText {
  text: string;
  hasByteOrderMark: boolean;
}

export const SETTINGS_VERSION = 1;

/** Returns the file's object, or `undefined` if it has no value. Throws at a mistake in its syntax. */
export function parseSettingsObject(text: string): Node | undefined {
  const result = parseJsonc(text);
  if (!result.ok) throw new Error(result.mistake);
  if (result.root && result.root.type !== 'object') {
    throw new Error('it must be one JSON object, in braces');
  }
  return result.root;
}

function decodeText(bytes: Uint8Array): string {
  try {
    return decodeUtf8Strictly(bytes);
  } catch (cause) {
    throw new Error('it must be saved as UTF-8', { cause });
  }
}

export const SETTINGS_FORMAT: FileFormat<SettingsText> = {
  name: 'settings',
  schema: v.object({ text: v.string(), hasByteOrderMark: v.boolean() }),
  migrations: [],
  parseHandEdited(bytes) {
    const text = decodeText(bytes);
    const field = findField(parseSettingsObject(text), 'version');
    const version = field ? Number(field.valueNode.value ?? SETTINGS_VERSION) : SETTINGS_VERSION;
    if (!Number.isInteger(version) || version < 1) {
      throw new Error(`its version should be ${SETTINGS_VERSION}`);
    }
    return { version, text, hasByteOrderMark: encodeUtf8(text).length < bytes.length };
  },
  encodeHandEdited: ({ text, hasByteOrderMark }) =>
    encodeUtf8(hasByteOrderMark ? `\uFEFF${text}` : text),
};

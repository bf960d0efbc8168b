import { isVisibleCharacter } from '@void-gladiator/input';
import * as v from 'valibot';
import type { FileFormat } from './file-format.ts';

const CharacterSchema = v.pipe(v.string(), v.check(isVisibleCharacter));

export interface StoredKeyboardLayout {
  /** What each place has been seen to type, if that is not what a US keyboard has there. */
  keys: Record<string, string>;
}

export const KEYBOARD_LAYOUT_FORMAT: FileFormat<StoredKeyboardLayout> = {
  name: 'the keyboard layout',
  schema: v.object({ keys: v.record(CharacterSchema, CharacterSchema) }),
  migrations: [],
};

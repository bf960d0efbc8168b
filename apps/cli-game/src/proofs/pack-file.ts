import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import {
  oversizedPack,
  type PackReading,
  readPackText,
  refusedPack,
} from '@void-gladiator/proof-core';
import { isShareCode, MAX_SHARE_CODE_LENGTH, readShareCode } from './share-code.ts';

const MAX_NAME_SHOWN = 200;

const utf8 = new TextDecoder('utf-8', { fatal: true });

function unreadable(file: string, { code }: NodeJS.ErrnoException): PackReading {
  const name = file.length > MAX_NAME_SHOWN ? `${file.slice(0, MAX_NAME_SHOWN)}...` : file;
  switch (code) {
    case 'ENOENT':
    case 'ENOTDIR':
    case 'ENAMETOOLONG':
      return refusedPack(
        'not_found',
        `"${name}" is not a file, nor a code, which starts with VGP.`,
      );
    case 'ERR_ENCODING_INVALID_ENCODED_DATA':
      return refusedPack('bad_encoding', `${name} is not UTF-8 text, so save it as UTF-8.`);
    default:
      return refusedPack('unreadable', `${name} cannot be read (${code}).`);
  }
}

/** The file holds a pack's JSON, or its share code. */
function readPackFile(file: string): PackReading {
  let text: string;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return refusedPack('not_found', `${file} is not a file.`);
    if (stats.size > MAX_SHARE_CODE_LENGTH) return oversizedPack();
    text = utf8.decode(readFileSync(file));
  } catch (error) {
    return unreadable(file, error as NodeJS.ErrnoException);
  }
  return isShareCode(text) ? readShareCode(text) : readPackText(text);
}

/** A name typed on a screen has met no shell, so `~/` is expanded here. */
export function readFileOrCode(text: string): PackReading {
  if (isShareCode(text) && !existsSync(text)) return readShareCode(text);
  return readPackFile(text.trim().replace(/^~(?=\/)/, homedir));
}

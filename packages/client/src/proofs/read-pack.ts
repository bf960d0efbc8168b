import {
  decodeShareCode,
  failedPackResult,
  isShareCode,
  MAX_SHARE_CODE_LENGTH,
  packTooLargeResult,
  parsePackText,
  type PackResult,
} from '@void-gladiator/proof-core';
import { decodeUtf8Strictly, abbreviate } from '@void-gladiator/shared';
import type { Platform } from '../platform.ts';

const MAX_NAME_LENGTH_SHOWN = 200;

const shorten = (name: string): string => abbreviate(name, MAX_NAME_LENGTH_SHOWN);

/** A file holds either a pack's JSON or its share code. */
function parsePackFile(name: string, bytes: Uint8Array): PackResult {
  let text: string;
  try {
    text = decodeUtf8Strictly(bytes);
  } catch {
    return failedPackResult('bad_encoding', `${name} is not UTF-8 text, so save it as UTF-8.`);
  }
  return isShareCode(text) ? decodeShareCode(text) : parsePackText(text);
}

/** Reads a pack from a file's name or a share code. A file wins over a code that looks the same. */
export function readPack(fileOrCode: string, platform: Pick<Platform, 'readFile'>): PackResult {
  const file = platform.readFile(fileOrCode.trim(), MAX_SHARE_CODE_LENGTH);
  const isFound = file.kind !== 'missing' && file.kind !== 'unreadable';
  if (!isFound && isShareCode(fileOrCode)) return decodeShareCode(fileOrCode);

  const name = shorten(file.name);
  switch (file.kind) {
    case 'file':
      return parsePackFile(name, file.bytes);
    case 'missing':
      return failedPackResult(
        'not_found',
        `"${name}" is not a file, nor a code, which starts with VGP.`,
      );
    case 'not_a_file':
      return failedPackResult('not_found', `${file.name} is not a file.`);
    case 'too_large':
      return packTooLargeResult();
    case 'unreadable':
      return failedPackResult('unreadable', `${name} cannot be read (${file.cause}).`);
  }
}

// Tells a pack's JSON from a text with a share code in it, and reads either.
import { decodeUtf8, decodeUtf8Strictly } from '@void-gladiator/shared';
import { failedPackResult } from './errors.ts';
import { parsePackText } from './parse-pack-text.ts';
import type { PackResult } from './pack-types.ts';
import { decodeShareCode } from './share-code.ts';

/** A brace, a bracket, a comment or a Markdown fence. */
const JSON_START = /^\s*[{[/`~]/;
/** The name of a pack's field, then the start of its value or of a comment. */
const PACK_FIELD = /"(?:legend|levels)"\s*:\s*[{[/]/i;

/** A pack's JSON may mention a code, and a code may come in some other JSON, such as a chat log. */
const isPackJson = (text: string): boolean => JSON_START.test(text) && PACK_FIELD.test(text);

/** Reads pasted text. Returns `null` if it has neither a pack's JSON nor a share code. */
export const findPack = (text: string): PackResult | null =>
  isPackJson(text) ? parsePackText(text) : decodeShareCode(text);

/** A pack's JSON must be UTF-8. A code is all ASCII, so the text round it need not be. */
function parseData(name: string, bytes: Uint8Array): PackResult {
  const text = decodeUtf8(bytes);
  const shared = isPackJson(text) ? null : decodeShareCode(text);
  if (shared) return shared;
  try {
    decodeUtf8Strictly(bytes);
  } catch {
    return failedPackResult('bad_encoding', `${name} is not UTF-8 text, so save it as UTF-8.`);
  }
  if (text.trim() === '' || JSON_START.test(text) || PACK_FIELD.test(text)) {
    return parsePackText(text);
  }
  return failedPackResult(
    'no_pack',
    `${name} holds neither a pack's JSON nor a code, which starts with VGP.`,
  );
}

export const isModuleFileName = (name: string): boolean => /\.[cm]?js$/i.test(name);

/** Reads a file as data, whatever its name. It is never run. */
export function parsePackFile(name: string, bytes: Uint8Array): PackResult {
  const result = parseData(name, bytes);
  if (result.ok || result.problem.path !== '' || !isModuleFileName(name)) return result;
  return failedPackResult(
    'needs_trust',
    `${name} is a program, which could do all that you can, so it was not run. If you trust its author, give it to "void-gladiator proofs" with --trust.`,
  );
}

import type { GlyphSet } from '@void-gladiator/renderer-ansi';
import type { Detected, Environment } from './environment.ts';

/** The first of these that is set gives the character set, as POSIX defines. */
const LOCALE_VARIABLES = ['LC_ALL', 'LC_CTYPE', 'LANG'];

const UTF8_LOCALE = /utf-?8|65001/i;
/** `C` and `POSIX` are ASCII, `@euro` is ISO 8859-15, and any other set is named after a dot. */
const NAMES_CHARACTER_SET = /^(C|POSIX)$|@euro|\./i;

/**
 * Returns ASCII where the locale names a character set other than UTF-8, or the terminal is known
 * to garble the game's glyphs. A locale that names none, as is usual in a container, gets Unicode.
 */
export function detectGlyphSet(env: Environment = process.env): Detected<GlyphSet> {
  if (/^linux\b/i.test(env.TERM ?? '')) {
    return { value: 'ascii', reason: `TERM is ${env.TERM}, and that console's font lacks braille` };
  }
  const variable = LOCALE_VARIABLES.find((name) => env[name]);
  const locale = (variable && env[variable]) ?? '';
  if (UTF8_LOCALE.test(locale)) return { value: 'unicode', reason: `${variable} is ${locale}` };
  if (NAMES_CHARACTER_SET.test(locale)) {
    return { value: 'ascii', reason: `${variable} is ${locale}, which is not UTF-8` };
  }
  return env.STY
    ? { value: 'ascii', reason: 'GNU screen reads UTF-8 only where the locale names it' }
    : { value: 'unicode', reason: 'the locale names no other character set' };
}

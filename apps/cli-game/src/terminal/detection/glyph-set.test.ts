import { expect, test } from 'vitest';
import { detectGlyphSet } from './glyph-set.ts';

test.each([
  [{ LANG: 'en_GB.UTF-8' }, 'unicode'],
  [{ LANG: 'C.utf8' }, 'unicode'],
  [{ LANG: 'sr_RS.UTF-8@latin' }, 'unicode'],
  [{ LC_CTYPE: 'UTF-8', LANG: 'C' }, 'unicode'],
  [{ LC_ALL: '', LANG: 'de_DE.UTF-8' }, 'unicode'],
  [{ LANG: 'en_IN' }, 'unicode'],
  [{}, 'unicode'],
  [{ LC_ALL: 'C', LC_CTYPE: 'en_GB.UTF-8', LANG: 'en_GB.UTF-8' }, 'ascii'],
  [{ LC_CTYPE: 'POSIX', LANG: 'en_GB.UTF-8' }, 'ascii'],
  [{ LANG: 'en_US.ISO-8859-1' }, 'ascii'],
  [{ LANG: 'de_DE@euro' }, 'ascii'],
  [{ LANG: 'ru_RU.KOI8-R' }, 'ascii'],
  [{ LANG: 'zh_CN.GB18030' }, 'ascii'],
  [{ LANG: 'ja_JP.eucJP' }, 'ascii'],
  [{ TERM: 'linux', LANG: 'en_GB.UTF-8' }, 'ascii'],
  [{ STY: '1.pts-0.host' }, 'ascii'],
  [{ STY: '1.pts-0.host', LANG: 'en_GB.UTF-8' }, 'unicode'],
])('%j gives %s glyphs', (env, glyphs) => {
  expect(detectGlyphSet(env).value).toBe(glyphs);
});

import { expect, test } from 'vitest';
import { linesOf } from '../testing/lines.ts';
import { KEYS } from '../testing/views.ts';
import { createCanvas } from './canvas.ts';
import { fillKeys } from './safe-text.ts';
import { THEME } from './theme.ts';

function written(text, glyphs, column = 0) {
  const canvas = createCanvas(12, 2, { colors: 'none', glyphs });
  canvas.text(column, 0, text, { fg: THEME.plain });
  return linesOf(canvas);
}

test('text is clipped at both edges, and never wraps', () => {
  expect(written('abcdefghijklmnop', 'unicode', -2)).toEqual(['cdefghijklmn', '']);
});

test('controls, and glyphs that are not one cell wide, never reach a cell', () => {
  expect(written('a\x1b\n\x9b剣\u0301\u200b😀é♥', 'unicode')[0]).toBe('a???????é♥');
});

test('ASCII mode has stand-ins', () => {
  expect(written('·×→♥…é剣\x1b', 'ascii')[0]).toBe('-x>*.e??');
});

test('only the names of controls stand for keys', () => {
  expect(fillKeys('{dash} {constructor}', KEYS)).toBe('K {constructor}');
});

import { expect, test } from 'vitest';
import { REVERSE } from '../cells/cell-buffer.ts';
import { linesOf } from '../testing/lines.ts';
import { KEYS } from '../testing/views.ts';
import { createCanvas } from './canvas.ts';
import { createPalette } from './palette.ts';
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

test('without colour, a bright background is reverse video and a dim one is nothing', () => {
  const canvas = createCanvas(2, 1, { colors: 'none', glyphs: 'ascii' });
  canvas.put(0, 0, 'K', { fg: THEME.void, bg: THEME.accent });
  canvas.put(1, 0, 'K', { fg: THEME.plain, bg: THEME.panel });
  expect([...canvas.toCells().glyph].map((glyph) => glyph & REVERSE)).toEqual([REVERSE, 0]);
});

test('in 256 colours a dim red or cyan keeps its hue', () => {
  expect([0x471a26, 0x1e404f].map(createPalette('256').background)).toEqual([52, 23]);
});

test('in 16 colours each meaning has its own, and dim text is not black', () => {
  const { danger, gold, champion, accent, dim } = THEME;
  expect([danger, gold, champion, accent, dim].map(createPalette('16').foreground)).toEqual([
    9, 11, 13, 14, 7,
  ]);
});

test('only the names of controls stand for keys', () => {
  expect(fillKeys('{dash} {constructor}', KEYS)).toBe('K {constructor}');
});

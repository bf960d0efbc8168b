import { expect, test } from 'vitest';
import { readTrimmedRows } from '../testing/read-canvas.ts';
import { TEST_KEY_LABELS } from '../testing/views.ts';
import { createCellCanvas } from './canvas.ts';
import { fillKeyPlaceholders } from './key-placeholders.ts';
import { THEME } from './theme.ts';

function written(text, glyphs, column = 0) {
  const canvas = createCellCanvas(12, 2, { colors: 'none', glyphs });
  canvas.putText(column, 0, text, { fg: THEME.plain });
  return readTrimmedRows(canvas);
}

test('text is clipped at both edges, and never wraps', () => {
  expect(written('abcdefghijklmnop', 'unicode', -2)).toEqual(['cdefghijklmn', '']);
});

test('control characters, and glyphs that are not one cell wide, never reach a cell', () => {
  expect(written('a\x1b\n\x9b剣\u0301\u200b😀é♥', 'unicode')[0]).toBe('a???????é♥');
});

test('ASCII mode replaces Unicode glyphs', () => {
  expect(written('·×→♥…é剣\x1b', 'ascii')[0]).toBe('-x>*.e??');
});

test('only placeholders that name a control are replaced with keys', () => {
  expect(fillKeyPlaceholders('{dash} {constructor}', TEST_KEY_LABELS)).toBe('K {constructor}');
});

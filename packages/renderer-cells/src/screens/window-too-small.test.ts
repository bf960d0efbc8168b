import { expect, test } from 'vitest';
import { createCellCanvas } from '../canvas/canvas.ts';
import { readRows } from '../testing/read-canvas.ts';
import { paintWindowTooSmall } from './window-too-small.ts';

function windowOf(columns, rows) {
  const canvas = createCellCanvas(columns, rows, { colors: 'none', glyphs: 'ascii' });
  paintWindowTooSmall(canvas);
  return readRows(canvas);
}

test('a small window shows the size needed and the size found', () => {
  expect(windowOf(32, 4)).toEqual([
    '                                ',
    '    The window is too small     ',
    '  It needs 80x24, and is 32x4.  ',
    '                                ',
  ]);
});

test('a tiny window shows the sizes alone', () => {
  expect(windowOf(11, 2)).toEqual(['Need 80x24,', ' not 11x2  ']);
});

test('a window of zero or one cells shows what it can', () => {
  expect([windowOf(0, 0), windowOf(0, 2), windowOf(5, 0), windowOf(1, 1)]).toEqual([
    [],
    ['', ''],
    [],
    ['N'],
  ]);
});

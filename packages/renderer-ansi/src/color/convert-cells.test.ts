import { createCellRenderer, REVERSE, THEME } from '@void-gladiator/renderer-cells';
import {
  aBoard,
  aDisplay,
  aFrame,
  anEnemy,
  aView,
  aWordTile,
  createCellCanvas,
  TEST_LOOKS,
} from '@void-gladiator/renderer-cells/testing';
import { expect, test } from 'vitest';
import { createAnsiCells } from '../encoder/ansi-cells.ts';
import { convertToAnsiCells } from './convert-cells.ts';
import { createAnsiPalette } from './palette.ts';

const BRIGHT_MAGENTA = 13;

const convert = (cells, colors) =>
  convertToAnsiCells(
    cells,
    createAnsiCells(cells.columns, cells.rows),
    createAnsiPalette(colors, 'standard'),
  );

/** Plays the frames in order, and converts the cells of the last frame. */
function play(frames, colors) {
  const renderer = createCellRenderer(TEST_LOOKS);
  for (const frame of frames) renderer.advance(frame);
  return { renderer, cells: convert(renderer.paint(aDisplay({ colors })), colors) };
}

test('without colour, a bright background is reverse video and a dim one is nothing', () => {
  const canvas = createCellCanvas(2, 1, { colors: 'none', glyphs: 'ascii' });
  canvas.putGlyph(0, 0, 'K', { fg: THEME.void, bg: THEME.accent });
  canvas.putGlyph(1, 0, 'K', { fg: THEME.plain, bg: THEME.panel });
  expect([...convert(canvas.cells, 'none').glyph].map((glyph) => glyph & REVERSE)).toEqual([
    REVERSE,
    0,
  ]);
});

test('in 256 colours a dim red or cyan keeps its hue', () => {
  expect([0x471a26, 0x1e404f].map(createAnsiPalette('256').background)).toEqual([52, 23]);
});

test('in 16 colours each meaning has its own, and dim text is not black', () => {
  const { danger, gold, champion, accent, dim } = THEME;
  expect([danger, gold, champion, accent, dim].map(createAnsiPalette('16').foreground)).toEqual([
    9, 11, 13, 14, 7,
  ]);
});

test('without colour, a word tile that is part of a rule is in reverse video', () => {
  const board = aBoard([[aWordTile('YOU', true)], [aWordTile('WIN')]]);
  const { renderer, cells } = play([{ arena: null, screen: null, board }], 'none');
  const isReversed = (id) => {
    const cell = cells.glyph.findIndex(
      (_, i) => renderer.regionAt(i % 80, Math.floor(i / 80)) === id,
    );
    expect(cell).not.toBe(-1);
    return (cells.glyph[cell] & REVERSE) !== 0;
  };
  expect(['cell:0,0', 'cell:1,0'].map(isReversed)).toEqual([true, false]);
});

test.each(['truecolor', '256', '16'])(
  'in %s, a dimmed key label differs from its background',
  (colors) => {
    const { cells } = play([aFrame(aView(), 'dimmed')], colors);
    const cell = cells.glyph.indexOf('K'.charCodeAt(0), 23 * 80);
    expect(cells.fg[cell]).not.toBe(cells.bg[cell]);
  },
);

test.each(['normal', 'windup', 'strike'])(
  'a boss under fire keeps its hue in the %s pose',
  (pose) => {
    const hit = { type: 'hit', enemy: 2, look: 'tyrant', x: 50, y: 10 };
    const enemies = [anEnemy({ look: 'tyrant', rank: 'boss', pose })];
    const frames = [];
    for (let tick = 0; tick < 12; tick++) {
      frames.push(aFrame(aView({ tick, enemies, events: [hit] })));
      expect(play(frames, '16').cells.fg[7 * 80 + 51]).toBe(BRIGHT_MAGENTA);
    }
  },
);

import { describe, expect, it } from 'vitest';
import { createCanvas } from '../canvas/canvas.ts';
import { boardOf, thing, word } from '../testing/boards.ts';
import { linesOf } from '../testing/lines.ts';
import { KEYS } from '../testing/views.ts';
import { createBoardPainter } from './paint-board.ts';

function show(
  board,
  {
    motion = 'full',
    paint = createBoardPainter(),
    size = [80, 24],
    colors = 'none',
    glyphs = 'ascii',
  } = {},
) {
  const canvas = createCanvas(...size, { colors, glyphs });
  const regions = paint(canvas, board, { keys: KEYS, motion, isCovered: false });
  const lines = linesOf(canvas);
  const picture = lines.filter((line) => /^ *\|/.test(line)).map((line) => line.trim());
  return { regions, lines, picture, ids: regions.map(({ id }) => id) };
}

describe('a board', () => {
  it('shows words, blocks, next steps, channels and frailty with no colour', () => {
    const marked = thing('gate', { heading: 'down', channel: 'A', isFrail: true });
    const board = boardOf([[word('ROCK')], [word('DEFEAT')], [{ type: 'block' }], [], [marked]]);
    expect(show(board).picture).toEqual(['|ROCKDEF-#### .  -A@v|', '|\\__/EAT ####     /x |']);
  });

  it('shows what lies in a stack', () => {
    const hero = thing('hero');
    const stacks = [
      [word('HOT'), word('MELT')],
      [thing('flag'), hero],
      [hero, hero, hero],
    ];
    expect(show(boardOf(stacks)).picture).toEqual(['|HOT -@@--@@-|', '|MELT /\\f /\\2|']);
  });

  it('fits 14 by 9 cells in the smallest window', () => {
    expect(show(boardOf([], { width: 14, height: 9 })).regions).toHaveLength(14 * 9);
  });

  it('doubles its cells in a window with room for that', () => {
    const widthIn = (size) =>
      show(boardOf([], { width: 14, height: 9 }), { size, colors: '256', glyphs: 'unicode' })
        .regions[0].width;
    expect(
      [
        [135, 42],
        [136, 41],
        [136, 42],
      ].map(widthIn),
    ).toEqual([4, 4, 8]);
  });

  it('has a cursor that leaves the words beside it legible', () => {
    const board = boardOf([[word('HERO')], [word('IS')], [word('YOU')]], {
      cursor: { x: 1, y: 0 },
    });
    expect(show(board).picture).toEqual(['|HERO IS YOU |', '|\\__[\\__/]__/|']);
  });

  it('scrolls to its focus, and not while a cursor moves within sight', () => {
    const paint = createBoardPainter();
    const at = (x, y) =>
      show(boardOf([], { width: 40, height: 30, focus: { x, y }, cursor: { x, y } }), { paint })
        .ids;
    const corner = at(39, 29);
    expect([corner[0], corner.at(-1)]).toEqual(['cell:26,21', 'cell:39,29']);
    expect(at(26, 21)).toEqual(corner);
    expect(at(25, 21)[0]).toBe('cell:25,21');
  });

  it('animates a turn, unless motion is reduced', () => {
    const placed = [{ x: 2, y: 0, from: { x: 1, y: 0 }, tile: thing('hero') }];
    const settled = boardOf([[], [], []], {
      tiles: placed,
      flashes: [{ x: 0, y: 0, kind: 'slay' }],
    });
    const fresh = { ...settled, ageTicks: 0 };
    expect(show(fresh).picture).not.toEqual(show(settled).picture);
    expect(show(fresh, { motion: 'reduced' }).picture).toEqual(show(settled).picture);
  });

  it('counts the rules that it has no room to list', () => {
    const rules = Array(25).fill({ words: [{ text: 'RULE', color: 0xffffff }], change: null });
    const { lines } = show(boardOf([[]], { side: [{ type: 'rules', rules }] }));
    expect(lines.filter((line) => line.includes('RULE'))).toHaveLength(19);
    expect(lines[20]).toContain('6 more');
  });
});

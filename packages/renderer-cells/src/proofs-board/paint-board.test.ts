import { describe, expect, it } from 'vitest';
import { aBoard, aThingTile, aWordTile } from '../testing/boards.ts';
import { showBoard } from '../testing/show-board.ts';
import { createBoardPainter } from './paint-board.ts';

describe('a board', () => {
  it('shows words, blocks, next steps, channels and frailty with no colour', () => {
    const marked = aThingTile('gate', { heading: 'down', channel: 'A', isFrail: true });
    const board = aBoard([[aWordTile('ROCK')], [{ type: 'block' }], [], [marked]]);
    expect(showBoard(board).picture).toEqual(['|ROCK #####  .  -@A-v|', '|\\___/#####      /x  |']);
  });

  it('shows the tiles in a stack', () => {
    const hero = aThingTile('hero');
    const stacks = [
      [aWordTile('HOT'), aWordTile('MELT')],
      [aThingTile('flag'), hero],
      [hero, hero, hero],
    ];
    expect(showBoard(aBoard(stacks)).picture).toEqual(['| HOT -@@- -@@- |', '|MELT  /\\ f /\\ 2|']);
  });

  it('fits 14 by 9 cells in the smallest window', () => {
    expect(showBoard(aBoard([], { width: 14, height: 9 })).regions).toHaveLength(14 * 9);
  });

  it('doubles its cells in a window with room for that', () => {
    const widthIn = (size) =>
      showBoard(aBoard([], { width: 14, height: 9 }), { size, colors: '256', glyphs: 'unicode' })
        .regions[0].width;
    expect(
      [
        [135, 42],
        [136, 41],
        [136, 42],
      ].map(widthIn),
    ).toEqual([5, 5, 8]);
  });

  it('has a cursor that leaves the words beside it legible', () => {
    const board = aBoard([[aWordTile('HERO')], [aWordTile('IS')], [aWordTile('YOU')]], {
      cursor: { x: 1, y: 0 },
    });
    expect(showBoard(board).picture).toEqual(['|HERO[ IS  ]YOU |', '|\\___[\\___/]___/|']);
  });

  it('scrolls to its focus, and not while a cursor moves within the visible cells', () => {
    const paint = createBoardPainter();
    const at = (x, y) =>
      showBoard(aBoard([], { width: 40, height: 30, focus: { x, y }, cursor: { x, y } }), { paint })
        .ids;
    const corner = at(39, 29);
    expect([corner[0], corner.at(-1)]).toEqual(['cell:29,21', 'cell:39,29']);
    expect(at(29, 21)).toEqual(corner);
    expect(at(28, 21)[0]).toBe('cell:28,21');
  });

  it('marks a hinted cell, and still scrolls ahead of the player', () => {
    const hintedCell = { x: 1, y: 0 };
    expect(showBoard(aBoard([[], [], []], { hintedCell })).picture[0]).toMatch(/\[.*\]/);
    const wide = { width: 40, height: 30, focus: { x: 20, y: 15 } };
    expect(showBoard(aBoard([], { ...wide, hintedCell: { x: 21, y: 15 } })).ids).toEqual(
      showBoard(aBoard([], wide)).ids,
    );
  });

  it('is arranged again when the window changes', () => {
    const paint = createBoardPainter();
    const board = aBoard([], { width: 14, height: 9 });
    const widthWith = (size, glyphs) =>
      showBoard(board, { paint, size, colors: '256', glyphs }).regions[0].width;
    expect([
      widthWith([80, 24], 'unicode'),
      widthWith([136, 42], 'unicode'),
      widthWith([136, 42], 'ascii'),
    ]).toEqual([5, 8, 5]);
  });

  it('animates a turn, unless motion is reduced', () => {
    const placed = [{ x: 2, y: 0, from: { x: 1, y: 0 }, tile: aThingTile('hero') }];
    const settled = aBoard([[], [], []], {
      tiles: placed,
      cellAnimations: [{ x: 0, y: 0, kind: 'slay' }],
    });
    const fresh = { ...settled, ageTicks: 0 };
    expect(showBoard(fresh).picture).not.toEqual(showBoard(settled).picture);
    expect(showBoard(fresh, { motion: 'reduced' }).picture).toEqual(showBoard(settled).picture);
  });

  it('counts the rules that it has no room to list', () => {
    const rules = Array(25).fill({ words: [{ text: 'RULE', color: 0xffffff }], change: null });
    const { lines } = showBoard(aBoard([[]], { side: [{ type: 'rules', rules }] }));
    expect(lines.filter((line) => line.includes('RULE'))).toHaveLength(19);
    expect(lines[20]).toContain('6 more');
  });
});

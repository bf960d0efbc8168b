import { expect, test } from 'vitest';
import { fitFigure, fitGround } from './fit-sprite.ts';

test('a figure of quadrants is centred, to half a column', () => {
  const hero = ['▗▟▙▖', ' ▞▚ '];
  expect(fitFigure(hero, 4)).toEqual(hero);
  expect(fitFigure(hero, 5)).toEqual([' ▄█▄ ', ' ▗▀▖ ']);
  expect(fitFigure(hero, 6)).toEqual([' ▗▟▙▖', '  ▞▚ ']);
});

test('a frame is stretched across its cell, unless it holds eyes or a wide character', () => {
  expect(fitFigure(['╔╤╤╗', '╚╧╧╝'], 6)).toEqual(['╔╤╤╤╤╗', '╚╧╧╧╧╝']);
  expect(fitFigure(['(xx)', ' mm '], 6)).toEqual([' (xx)', '  mm ']);
  expect(fitFigure(['╭鍵╮', '╰──╯'], 6)).toEqual([' ╭鍵╮', ' ╰──╯']);
});

test('the pattern of a ground runs on from one cell to the next', () => {
  const wall = ['┴─┬─', '┬─┴─'];
  const topRows = [0, 5, 10, 15].map((column) => fitGround(wall, { column, width: 5 })[0]);
  expect(topRows.join('')).toBe(wall[0].repeat(5));
});

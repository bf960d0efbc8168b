// In the terminal, the words of Proofs are whole where there is room, and marked as cut elsewhere.
import { createServices } from '@void-gladiator/client';
import { createProofsFromStore } from '@void-gladiator/client/internals';
import { createMemoryPlatform } from '@void-gladiator/client/testing';
import { BUILT_IN_NOUNS, NON_NOUN_WORD_COLORS } from '@void-gladiator/content/proofs';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { aBoard, aThingTile, aWordTile } from '@void-gladiator/renderer-cells/testing';
import { driveScene } from '@void-gladiator/ui/testing';
import { describe, expect, test } from 'vitest';
import { openBoardWindow } from './testing/board-words.ts';

const WORDS = [...BUILT_IN_NOUNS, ...Object.keys(NON_NOUN_WORD_COLORS)].map((word) =>
  word.toUpperCase(),
);
const DIRECTIONS = { u: 'up', d: 'down', l: 'left', r: 'right' };

const openScenes = (pack) =>
  createProofsFromStore(createServices(createMemoryPlatform()), pack).createScenes();

/** The board before the first move of a proof's solution, and after each move. */
function playSolution(pack, level) {
  const game = driveScene(openScenes({ ...pack, levels: [level] }).at(-1));
  const boards = [game.frame().board];
  for (const move of level.solution) {
    if (move === 'w') game.clickAction('wait');
    else game.step(DIRECTIONS[move]);
    boards.push(game.frame().board);
  }
  expect(boards.at(-1).progress.isWon).toBe(true);
  return boards;
}

/** The words that no thing stands on. */
const listVisibleWords = ({ tiles }) =>
  tiles.filter(
    ({ x, y, tile }) =>
      tile.type === 'word' &&
      tiles.findLast((each) => each.x === x && each.y === y).tile.type === 'word',
  );

const listRules = ({ side }) =>
  side.flatMap(({ rules = [] }) =>
    rules.map(({ words }) => words.map(({ text }) => text).join(' ')),
  );

describe.each(loadBuiltInPacks())('$title', (pack) => {
  test.each(pack.levels)(
    '$id shows every word and rule whole, all through its solution',
    (level) => {
      const boards = playSolution(pack, level);
      const windows = [
        [boards, 80, 24],
        [boards.slice(0, 1), 80, 24, { colors: 'none', glyphs: 'ascii' }],
        [boards.slice(0, 1), 100, 30],
        [boards.slice(0, 1), 140, 44],
      ];
      for (const [shown, ...window] of windows) {
        const paint = openBoardWindow(...window);
        const { origin } = paint(shown[0]);
        for (const board of shown) {
          const screen = paint(board);
          expect(screen.origin).toEqual(origin);
          for (const placed of listVisibleWords(board))
            expect(screen.wordsInCell(placed), screen.text).toContain(placed.tile.text);
          expect(screen.text).not.toMatch(/\d more/);
          for (const rule of listRules(board)) expect(screen.capitalsOffBoard()).toContain(rule);
        }
      }
    },
  );
});

test.each([
  [10, 80],
  [14, 80],
  [14, 100],
])("beside a draft %i wide, the palette's words are whole in %i columns", (width, columns) => {
  const game = driveScene(openScenes(null)[0]);
  game.key('o');
  const paint = openBoardWindow(columns, 24);
  const seen = [];
  for (const { id: tab } of game.frame().board.side.find(({ type }) => type === 'tabs').items) {
    game.click(tab);
    const { items } = game.frame().board.side.find(({ type }) => type === 'palette');
    for (const { id, tile } of items.filter(({ tile }) => tile.type === 'word')) {
      game.click(id);
      const screen = paint({ ...game.frame().board, width });
      expect(screen.wordsInRegion(id), screen.text).toContain(tile.text);
      seen.push(tile.text);
    }
  }
  expect(seen).toContain('DEFEAT');
});

describe.each([
  { cellWidth: 4, size: { width: 14, height: 12 }, window: [80, 24] },
  { cellWidth: 5, size: { width: 12, height: 9 }, window: [80, 24] },
  { cellWidth: 6, size: { width: 9, height: 9 }, window: [80, 24] },
  { cellWidth: 8, size: { width: 9, height: 2 }, window: [100, 24] },
])('in cells of $cellWidth columns, each built-in word', ({ cellWidth, size, window }) => {
  const paint = openBoardWindow(...window);
  // The first view of a board sets the width of its cells.
  paint(aBoard([[aWordTile('DEFEAT')]], size));
  const rock = aThingTile('rock');

  /** What can be read in the third of a row of cells. */
  function read(...cells) {
    const screen = paint(aBoard(cells, size));
    expect(screen.origin.width).toBe(cellWidth);
    return screen.wordsInCell({ x: 2, y: 0 });
  }

  const isMarkedCutOf = (word, shown) => shown.endsWith('…') && word.startsWith(shown.slice(0, -1));

  test('is whole and apart from any word on either side of it', () => {
    for (const word of WORDS) {
      for (const neighbour of WORDS) {
        const row = [[], ...[neighbour, word, neighbour].map((text) => [aWordTile(text)])];
        expect(read(...row), `between two of ${neighbour}`).toContain(word);
      }
    }
  });

  test('is whole on a thing, and between things', () => {
    for (const word of WORDS)
      expect(read([], [rock], [rock, aWordTile(word)], [rock])).toContain(word);
  });

  test.each([
    ['under a word', (word) => [word, aWordTile('IS')], 0],
    ['on a word', (word) => [aWordTile('IS'), word], 0],
    ['on a word and a thing', (word) => [rock, aWordTile('IS'), word], 2],
    ['on many words', (word) => [...Array(5).fill(aWordTile('IS')), word], 2],
  ])('is whole %s if it fits, and else is marked as cut', (_, stack, markerColumns) => {
    for (const word of WORDS) {
      const shown = read([], [], stack(aWordTile(word)));
      if (word.length <= cellWidth - markerColumns) expect(shown).toContain(word);
      else
        expect(shown.filter((each) => each === word || isMarkedCutOf(word, each))).not.toEqual([]);
    }
  });
});

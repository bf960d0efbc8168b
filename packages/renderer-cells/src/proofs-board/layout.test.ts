import { describe, expect, it } from 'vitest';
import { aBoard, aWordTile } from '../testing/boards.ts';
import { showBoard } from '../testing/show-board.ts';
import { createBoardPainter } from './paint-board.ts';

const aRule = (text, change = null) => ({
  words: text.split(' ').map((word) => ({ text: word, color: 0xffffff })),
  change,
});
const aSide = (rules, ...notes) => [
  { type: 'heading', text: 'RULES' },
  { type: 'rules', rules: rules.map((rule) => aRule(rule)) },
  ...notes.map((text) => ({ type: 'text', text, tone: 'dim' })),
];
const aLevel = (width, height, word, side = aSide(['HERO IS YOU'])) =>
  aBoard([[aWordTile(word)]], { width, height, side });

describe('the layout at 80×24', () => {
  it.each([
    [9, 8, 'ROCK', 5, 'beside'],
    [9, 8, 'DEFEAT', 6, 'beside'],
    [7, 8, 'SLIPPERY', 8, 'beside'],
    [12, 9, 'DEFEAT', 5, 'beside'],
    [13, 8, 'DEFEAT', 6, 'below'],
    [14, 9, 'DEFEAT', 5, 'below'],
    [14, 20, 'DEFEAT', 4, 'beside'],
    [40, 30, 'DEFEAT', 5, 'beside'],
  ])('gives %i×%i with %s cells of %i columns, and rules %s', (width, height, word, ...wanted) => {
    const { regions, lines } = showBoard(aLevel(width, height, word));
    const isBelow = lines.findIndex((line) => line.includes('HERO IS YOU')) > regions.at(-1).row;
    expect([regions[0].width, isBelow ? 'below' : 'beside']).toEqual(wanted);
  });

  it('keeps two rows for the message under the rules of the tallest board', () => {
    const message = { text: `${'first '.repeat(12)}${'second '.repeat(8)}`, tone: 'plain' };
    const side = aSide(Array(6).fill('SKULL IS DEFEAT'));
    const hints = [{ key: 'Esc', label: 'Menu' }];
    const { lines, regions } = showBoard({ ...aLevel(14, 9, 'DEFEAT', side), message, hints });
    expect(regions).toHaveLength(14 * 9);
    expect(lines.join().match(/SKULL IS DEFEAT/g)).toHaveLength(6);
    expect(lines.slice(-3).join()).toMatch(/first.*,.*second.*,.*Esc Menu/);
  });

  it('keeps notes beside a board that has too few rows below it', () => {
    const notes = Array(3).fill('Whatever steps on it slides on until something stops it.');
    const { lines } = showBoard(aLevel(14, 9, 'ICY', aSide(['HERO IS YOU'], ...notes)));
    expect(lines.join().match(/stops\b/g)).toHaveLength(3);
  });

  it.each([9, 13, 14])('does not move a board %i wide as its words and rules change', (width) => {
    const paint = createBoardPainter();
    const before = showBoard(aLevel(width, 8, 'DEFEAT'), { paint });
    const later = aLevel(width, 8, 'IS', aSide(Array(30).fill('ROCK IS PUSH')));
    const message = { text: 'A message. '.repeat(10), tone: 'plain' };
    expect(showBoard({ ...later, message }, { paint }).regions).toEqual(before.regions);
  });
});

describe('the rules', () => {
  it('wrap in a narrow panel, with each NOT beside its word', () => {
    const { lines } = showBoard(aLevel(12, 5, 'IS', aSide(['NOT SKULL IS NOT DEFEAT'])));
    expect(lines.slice(2, 4).map((line) => line.slice(63))).toEqual([
      '  NOT SKULL IS',
      '    NOT DEFEAT',
    ]);
  });

  it('are not crowded out by notes, which are marked as cut', () => {
    const side = aSide(Array(6).fill('ROCK IS PUSH'), 'A long note. '.repeat(40));
    const { lines } = showBoard(aLevel(12, 9, 'IS', side), { glyphs: 'unicode' });
    expect(lines.join().match(/ROCK IS PUSH/g)).toHaveLength(6);
    expect(lines[20]).toMatch(/…$/);
  });

  it.each([12, 14])('of a board %i wide are each shown whole, or counted', (width) => {
    const paint = createBoardPainter();
    showBoard(aLevel(width, 9, 'IS'), { paint });
    const side = aSide(Array(150).fill('NOT SKULL IS NOT DEFEAT'));
    const text = showBoard(aLevel(width, 9, 'IS', side), { paint }).lines.join('\n');
    const shown = text.match(/NOT SKULL IS/g).length;
    expect(text.match(/NOT DEFEAT/g)).toHaveLength(shown);
    expect(text).toContain(`${150 - shown} more`);
  });
});

// Boards that are as costly to play as a pack can make them, for tests and benchmarks.
import type { Level } from '../pack/pack-types.ts';
import { buildLevel, rules2 } from './build-level.ts';

const COLUMNS = 38;
const ROWS = 20;

const SLIP = {
  color: 'cyan',
  explanation: 'Slippery.',
  onEnter: { do: 'move', who: 'other', direction: 'onward' },
};

const stack = (piece: string, count: number): string => Array(count).fill(piece).join('+');

/** Rows against the right edge. They grow longer with the pieces, and then their stacks grow. */
function fullRows(piece: string, pieces: number): string[] {
  const depth = Math.ceil(pieces / (ROWS * COLUMNS));
  const cells = Array(Math.round(pieces / ROWS / depth)).fill(stack(piece, depth));
  return Array(ROWS).fill(['.', ...cells].join(' '));
}

/** Two neighbouring stacks, as when things have walked into a corner. */
const twoStacks = (left: string, right: string, pieces: number): string[] => [
  `${stack(left, pieces / 2)} ${stack(right, pieces / 2)}`,
];

/** Each builds a level of about this many pieces, on which a move to the right is costly. */
export const CROWDED_LEVELS: Record<string, (pieces: number) => Level> = {
  'blocked rows of YOU': (pieces) => buildLevel(fullRows('hero', pieces), ['HERO IS YOU AND PUSH']),
  'rows of MOVE': (pieces) => buildLevel(fullRows('rock', pieces), ['ROCK IS MOVE AND PUSH']),
  'rows with steps': (pieces) => buildLevel(fullRows('bug@r', pieces), ['BUG IS PUSH']),
  'YOU into a stack': (pieces) => buildLevel(twoStacks('hero', 'rock', pieces), ['HERO IS YOU']),
  'a stack that has not won': (pieces) =>
    buildLevel(twoStacks('rock', 'hero', pieces), ['HERO IS YOU', 'FLAG IS WIN']),
  'MOVE into open gates': (pieces) =>
    buildLevel(twoStacks('bug', 'gate', pieces), ['BUG IS MOVE', 'GATE IS FRAIL']),
  'OPEN into a blocked stack of SHUT': (pieces) =>
    buildLevel(
      [`${twoStacks('hero', 'rock', pieces)}+wall`],
      ['HERO IS YOU AND OPEN', 'ROCK IS SHUT', 'WALL IS STOP'],
      rules2(),
    ),
  'YOU into a stack on a slippery floor': (pieces) =>
    buildLevel(
      [`${twoStacks('hero', 'rock', pieces)}+ice .`],
      ['HERO IS YOU', 'ICE IS SLIP'],
      rules2({ properties: { slip: SLIP } }),
    ),
  'a stack that transforms and melts': (pieces) =>
    buildLevel(twoStacks('hero', 'lava', pieces), [
      'HERO IS YOU AND ICE',
      'ICE IS MELT',
      'LAVA IS HOT',
    ]),
};

/** Rows in which every other cell is both IS and AND, so that sentences overlap all along them. */
export const overlappingSentences = (columns: number, rows: number): Level =>
  buildLevel(Array(rows).fill(Array(columns).fill('ROCK+IS+AND').join(' ')));

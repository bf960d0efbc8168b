import { createRandom } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createInitialProofState } from '../board/proof-state.ts';
import { createSearch } from './search.ts';
import { takeTurn } from '../turn/take-turn.ts';
import { buildLevel, parseRule } from '../testing/build-level.ts';
import { randomLevel } from '../testing/random-level.ts';
import { MOVES } from '../words-and-moves.ts';

const RULES = ['HERO IS YOU', 'FLAG IS WIN'];
const solve = (level, options?) => createSearch(level, options).advance(Infinity);

const wins = (level, moves) =>
  moves.reduce((state, move) => takeTurn(state, move).state, createInitialProofState(level)).won;

const winsWithin = (state, moves) =>
  state.won ||
  (moves > 0 && MOVES.some((move) => winsWithin(takeTurn(state, move).state, moves - 1)));

test('a search finds a shortest solution', () => {
  const level = buildLevel(['hero # flag', '. . .'], RULES);
  expect(solve(level)).toMatchObject({ result: 'SOLVED', solution: ['d', 'r', 'r', 'u'] });
});

test.each([false, true])('an exhausted space is UNSOLVED, each state once (fast: %s)', (fast) => {
  const level = buildLevel(['hero . # flag', '. . # .'], RULES);
  expect(solve(level, { fast })).toEqual({ result: 'UNSOLVED', solution: null, states: 4 });
  expect(solve(level, { fast, limit: 4 }).result).toBe('UNSOLVED');
  expect(solve(level, { fast, limit: 3 })).toEqual({ result: 'LIMIT', solution: null, states: 3 });
});

test('the store keeps every state distinct as it grows', () => {
  const row = (first) => `${first}${' .'.repeat(39)}`;
  const level = buildLevel([row('hero'), ...Array(24).fill(row('.'))], RULES);
  expect(solve(level).states).toBe(40 * 25);
});

test('an incremental search returns null until it ends, and then the same result', () => {
  const search = createSearch(buildLevel(['hero . . flag'], RULES));
  expect([search.advance(1), search.states(), search.advance(1)]).toEqual([null, 2, null]);
  const finalResult = search.advance(1);
  expect(finalResult.solution).toEqual(['r', 'r', 'r']);
  expect(search.advance(1)).toBe(finalResult);
});

test('a search can start from any position', () => {
  const level = buildLevel(['. hero . flag'], RULES);
  const from = takeTurn(createInitialProofState(level), 'l').state;
  expect(solve(level, { from }).solution).toEqual(['r', 'r', 'r']);
});

test('a forbidden rule counts even if it holds for only part of a turn', () => {
  // The hero finishes the sentence, and in the same turn the bug pushes it apart.
  const level = buildLevel(['# # bug@d # #', 'ROCK IS . flag+PUSH hero', '# # . # #'], RULES);
  expect(solve(level).solution).toEqual(['l']);
  expect(solve(level, { forbid: parseRule('ROCK IS PUSH') }).result).toBe('UNSOLVED');
});

test('things that double for ever end a search, at the piece limit', () => {
  const level = buildLevel(['rock'], ['ROCK IS BUG AND ICE', 'BUG IS ROCK', 'ICE IS ROCK']);
  expect(solve(level).result).toBe('UNSOLVED');
});

test('on random boards, both searches agree with trying every line of play in the game', () => {
  const random = createRandom('search');
  let solved = 0;
  for (let board = 0; board < 80; board++) {
    const level = randomLevel(random);
    const { solution } = solve(level, { limit: 300 });
    if (solution === null) {
      expect(winsWithin(createInitialProofState(level), 2)).toBe(false);
      continue;
    }
    solved++;
    expect(wins(level, solution)).toBe(true);
    expect(winsWithin(createInitialProofState(level), Math.min(solution.length - 1, 3))).toBe(
      false,
    );
    expect(wins(level, solve(level, { fast: true }).solution)).toBe(true);
  }
  expect(solved).toBeGreaterThan(5);
});

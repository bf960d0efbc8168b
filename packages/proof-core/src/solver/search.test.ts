import { createRandom } from '@void-gladiator/shared';
import { expect, test } from 'vitest';
import { createSearch, startProof, takeTurn } from '../engine.ts';
import { levelOf, ruleOf } from '../testing/level.ts';
import { randomLevel } from '../testing/random-level.ts';
import { MOVES } from '../words.ts';

const RULES = ['HERO IS YOU', 'FLAG IS WIN'];
const solve = (level, options?) => createSearch(level, options).advance(Infinity);

const wins = (level, moves) =>
  moves.reduce((state, move) => takeTurn(state, move).state, startProof(level)).won;

const winsWithin = (state, moves) =>
  state.won ||
  (moves > 0 && MOVES.some((move) => winsWithin(takeTurn(state, move).state, moves - 1)));

test('a search finds a shortest solution', () => {
  const level = levelOf(['hero # flag', '. . .'], RULES);
  expect(solve(level)).toMatchObject({ result: 'SOLVED', solution: ['d', 'r', 'r', 'u'] });
});

test.each([false, true])('an exhausted space is UNSOLVED, each state once (fast: %s)', (fast) => {
  const level = levelOf(['hero . # flag', '. . # .'], RULES);
  expect(solve(level, { fast })).toEqual({ result: 'UNSOLVED', solution: null, states: 4 });
  expect(solve(level, { fast, limit: 4 }).result).toBe('UNSOLVED');
  expect(solve(level, { fast, limit: 3 })).toEqual({ result: 'LIMIT', solution: null, states: 3 });
});

test('the store keeps every state apart as it grows', () => {
  const row = (first) => `${first}${' .'.repeat(39)}`;
  const level = levelOf([row('hero'), ...Array(24).fill(row('.'))], RULES);
  expect(solve(level).states).toBe(40 * 25);
});

test('a search in slices gives nothing until it ends, and then keeps its answer', () => {
  const search = createSearch(levelOf(['hero . . flag'], RULES));
  expect([search.advance(1), search.states(), search.advance(1)]).toEqual([null, 2, null]);
  const answer = search.advance(1);
  expect(answer.solution).toEqual(['r', 'r', 'r']);
  expect(search.advance(1)).toBe(answer);
});

test('a forbidden rule counts even if it holds for only part of a turn', () => {
  // The hero finishes the sentence, and in the same turn the bug pushes it apart.
  const level = levelOf(['# # bug@d # #', 'ROCK IS . flag+PUSH hero', '# # . # #'], RULES);
  expect(solve(level).solution).toEqual(['l']);
  expect(solve(level, { forbid: ruleOf('ROCK IS PUSH') }).result).toBe('UNSOLVED');
});

test('things that double for ever end a search, at the limit of growth', () => {
  const level = levelOf(['rock'], ['ROCK IS BUG AND ICE', 'BUG IS ROCK', 'ICE IS ROCK']);
  expect(solve(level).result).toBe('UNSOLVED');
});

test('on random boards, both searches agree with trying every line of play in the game', () => {
  const random = createRandom('search');
  let solved = 0;
  for (let board = 0; board < 80; board++) {
    const level = randomLevel(random);
    const { solution } = solve(level, { limit: 300 });
    if (solution === null) {
      expect(winsWithin(startProof(level), 2)).toBe(false);
      continue;
    }
    solved++;
    expect(wins(level, solution)).toBe(true);
    expect(winsWithin(startProof(level), Math.min(solution.length - 1, 3))).toBe(false);
    expect(wins(level, solve(level, { fast: true }).solution)).toBe(true);
  }
  expect(solved).toBeGreaterThan(5);
});

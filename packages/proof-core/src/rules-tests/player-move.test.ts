import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

const RULES = ['HERO IS YOU', 'ROCK IS PUSH', 'WALL IS STOP', 'CRATE IS STOP AND PUSH'];

test.each([
  ['steps', 'hero .', '. hero'],
  ['walks onto a thing with no rule', 'hero grass', '. grass+hero'],
  ['is blocked by a block', 'hero # .', 'hero # .'],
  ['is blocked by STOP', 'hero wall .', 'hero wall .'],
  ['pushes a thing that is both STOP and PUSH', 'hero crate .', '. hero crate'],
  ['pushes a chain of words and things', 'hero rock WIN rock .', '. hero rock WIN rock'],
  ['pushes a whole stack', 'hero WIN+rock+rock .', '. hero WIN+rock+rock'],
  ['leaves behind what is not PUSH', 'hero grass+rock .', '. grass+hero rock'],
  ['does not push what it stands on', 'hero+rock .', 'rock hero'],
  ['moves no part of a blocked chain', 'hero rock WIN wall', 'hero rock WIN wall'],
  ['cannot reach a rock that lies in a wall', 'hero rock+wall .', 'hero rock+wall .'],
  ['can walk out of a wall', 'hero+wall .', 'wall hero'],
  ['steps wherever it stands', 'hero . hero #', '. hero hero #'],
  ['piles up against a block', 'hero hero #', '. hero+hero #'],
  ['moves as a pile', 'hero+hero .', '. hero+hero'],
  ['pushes a rock one cell, though piled', 'hero+hero rock . .', '. hero+hero rock .'],
])('YOU %s', (_, before, after) => {
  expect(startTestGame([before], RULES).play('r').rows()).toEqual([after]);
});

test('the edge blocks a step and a push', () => {
  expect(startTestGame(['hero .'], RULES).play('lu').rows()).toEqual(['hero .']);
  expect(startTestGame(['rock hero'], RULES).play('l').rows()).toEqual(['rock hero']);
});

test.each([
  ['r', ['hero hero hero .'], ['. hero hero hero']],
  ['l', ['. hero hero hero'], ['hero hero hero .']],
  ['d', ['hero', 'hero', '.'], ['.', 'hero', 'hero']],
  ['u', ['.', 'hero', 'hero'], ['hero', 'hero', '.']],
])('the front YOU steps first, and makes room: %s', (move, before, after) => {
  expect(startTestGame(before, ['HERO IS YOU AND STOP']).play(move).rows()).toEqual(after);
});

test('a row of YOU that is PUSH moves one cell', () => {
  const game = startTestGame(['hero hero . .'], ['HERO IS YOU AND PUSH']);
  expect(game.play('r').rows()).toEqual(['. hero hero .']);
});

test('things of every noun that is YOU step together', () => {
  const game = startTestGame(['hero . bug .'], ['HERO AND BUG IS YOU']);
  expect(game.play('r').rows()).toEqual(['. hero . bug']);
});

test('YOU turns even when blocked, and a wait neither turns nor moves it', () => {
  const game = startTestGame(['hero .'], RULES).play('uw');
  expect(game.pieces().find(({ kind }) => kind === 'thing')).toMatchObject({ x: 0, facing: 'up' });
});

test('the rules do not change in the middle of the phase', () => {
  const game = startTestGame(['. . WALL .', 'hero wall IS .', '. hero STOP .'], ['HERO IS YOU']);
  expect(game.play('r').rows()).toEqual(['. . WALL .', 'hero wall IS .', '. . hero STOP']);
});

import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

const RULES = ['HERO IS YOU', 'hero', 'BUG IS MOVE', 'ROCK IS PUSH', 'WALL IS STOP'];

test.each([
  ['goes right at first', '. bug .', '. . bug'],
  ['steps the way it faces', '. bug:< .', 'bug . .'],
  ['turns round when blocked, and steps at once', '. bug wall', 'bug . wall'],
  ['stays when blocked both ways', '# bug #', '# bug #'],
  ['pushes', 'bug rock WIN .', '. bug rock WIN'],
  ['pushes on the way back', '. rock bug #', 'rock bug . #'],
])('MOVE %s', (_, before, after) => {
  expect(startTestGame([before], RULES).play('w').rows()).toEqual([after]);
});

test('MOVE keeps its new direction', () => {
  expect(startTestGame(['. . bug #'], RULES).play('ww').rows()).toEqual(['bug . . #']);
});

test('of two movers after one rock, the first in reading order pushes it', () => {
  const game = startTestGame(['. bug:v .', 'bug rock .', '. . .'], RULES);
  expect(game.play('w').rows()).toEqual(['. . .', '. bug+bug .', '. rock .']);
});

test('a rock that has moved in this phase blocks a second push', () => {
  const game = startTestGame(['bug rock . bug:< .'], RULES);
  expect(game.play('w').rows()).toEqual(['. bug rock . bug']);
});

test('a mover that has been pushed takes no step of its own', () => {
  const game = startTestGame(['bug rock . .'], [...RULES, 'ROCK IS MOVE']);
  expect(game.play('w').rows()).toEqual(['. bug rock .']);
});

test('reading order is by where movers stand, not where they began', () => {
  const game = startTestGame(['. . skull@wl', 'ice@ur . .'], [...RULES, 'SKULL AND ICE IS STOP']);
  expect(game.play('ww').rows()).toEqual(['. ice skull', '. . .']);
});

test('a pushed thing faces the way it was pushed, and may move again in the next phase', () => {
  const game = startTestGame(['hero', 'bug', '.', '.'], ['HERO IS YOU', 'BUG IS MOVE AND PUSH']);
  expect(game.play('d').rows()).toEqual(['.', 'hero', '.', 'bug']);
});

test('YOU that is MOVE steps in both phases', () => {
  expect(startTestGame(['. . hero'], ['HERO IS YOU AND MOVE']).play('l').rows()).toEqual([
    'hero . .',
  ]);
});

test('a thing with steps walks its loop with no rule, from its phase', () => {
  const game = startTestGame(['. skull@rwl2 .'], RULES);
  const walk = [...'wwww'].map((move) => game.play(move).rows()[0]);
  expect(walk).toEqual(['skull . .', '. skull .', '. skull .', 'skull . .']);
});

test('a blocked step still advances the loop', () => {
  const game = startTestGame(['. skull@rl #'], RULES);
  expect(game.play('w').rows()).toEqual(['. skull #']);
  expect(game.play('w').rows()).toEqual(['skull . #']);
});

test('steps push, and take the place of MOVE', () => {
  expect(startTestGame(['. rock bug@l .'], RULES).play('w').rows()).toEqual(['rock bug . .']);
});

test('a blocked move of the player is still a turn', () => {
  expect(startTestGame(['bug .'], RULES).play('l').rows()).toEqual(['. bug']);
});

import { expect, test } from 'vitest';
import { sceneOf } from '../testing/scene.ts';

const RULES = ['HERO IS YOU', 'hero', 'BUG IS MOVE', 'ROCK IS PUSH', 'WALL IS STOP'];

test.each([
  ['goes right at first', '. bug .', '. . bug'],
  ['steps the way it faces', '. bug:< .', 'bug . .'],
  ['turns round when blocked, and steps at once', '. bug wall', 'bug . wall'],
  ['stays when blocked both ways', '# bug #', '# bug #'],
  ['pushes', 'bug rock WIN .', '. bug rock WIN'],
  ['pushes on the way back', '. rock bug #', 'rock bug . #'],
])('MOVE %s', (_, before, after) => {
  expect(sceneOf([before], RULES).play('w').rows()).toEqual([after]);
});

test('MOVE keeps to its new way', () => {
  expect(sceneOf(['. . bug #'], RULES).play('ww').rows()).toEqual(['bug . . #']);
});

test('of two movers after one rock, the first in reading order has it', () => {
  const scene = sceneOf(['. bug:v .', 'bug rock .', '. . .'], RULES);
  expect(scene.play('w').rows()).toEqual(['. . .', '. bug+bug .', '. rock .']);
});

test('a rock that has moved in this phase blocks a second push', () => {
  const scene = sceneOf(['bug rock . bug:< .'], RULES);
  expect(scene.play('w').rows()).toEqual(['. bug rock . bug']);
});

test('a mover that has been pushed takes no step of its own', () => {
  const scene = sceneOf(['bug rock . .'], [...RULES, 'ROCK IS MOVE']);
  expect(scene.play('w').rows()).toEqual(['. bug rock .']);
});

test('reading order is by where movers stand, not where they began', () => {
  const scene = sceneOf(['. . skull@wl', 'ice@ur . .'], [...RULES, 'SKULL AND ICE IS STOP']);
  expect(scene.play('ww').rows()).toEqual(['. ice skull', '. . .']);
});

test('a pushed thing faces the way it was pushed, and may move again in the next phase', () => {
  const scene = sceneOf(['hero', 'bug', '.', '.'], ['HERO IS YOU', 'BUG IS MOVE AND PUSH']);
  expect(scene.play('d').rows()).toEqual(['.', 'hero', '.', 'bug']);
});

test('YOU that is MOVE steps in both phases', () => {
  expect(sceneOf(['. . hero'], ['HERO IS YOU AND MOVE']).play('l').rows()).toEqual(['hero . .']);
});

test('a thing with steps walks its loop with no rule, from its phase', () => {
  const scene = sceneOf(['. skull@rwl2 .'], RULES);
  const walk = [...'wwww'].map((move) => scene.play(move).rows()[0]);
  expect(walk).toEqual(['skull . .', '. skull .', '. skull .', 'skull . .']);
});

test('a blocked step is spent all the same', () => {
  const scene = sceneOf(['. skull@rl #'], RULES);
  expect(scene.play('w').rows()).toEqual(['. skull #']);
  expect(scene.play('w').rows()).toEqual(['skull . #']);
});

test('steps push, and take the place of MOVE', () => {
  expect(sceneOf(['. rock bug@l .'], RULES).play('w').rows()).toEqual(['rock bug . .']);
});

test('a blocked move of the player is still a turn', () => {
  expect(sceneOf(['bug .'], RULES).play('l').rows()).toEqual(['. bug']);
});

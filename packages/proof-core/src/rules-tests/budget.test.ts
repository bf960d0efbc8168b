import { expect, test } from 'vitest';
import { overBudget, READING_BUDGET } from '../engine.ts';
import { levelOf } from '../testing/level.ts';
import { sceneOf } from '../testing/scene.ts';

const SIDE = Math.floor(Math.sqrt(READING_BUDGET));
const pile = (word, count) => Array(count).fill(word).join('+');
const [SUBJECTS, OBJECTS] = [pile('ROCK', SIDE + 1), pile('WIN', SIDE + 1)];

test('a board may have as many readings as the budget, and no more', () => {
  expect(overBudget(levelOf([`${pile('ROCK', SIDE)} IS ${pile('WIN', SIDE)}`]))).toBe(false);
  expect(overBudget(levelOf([`${SUBJECTS} IS ${OBJECTS}`]))).toBe(true);
});

test.each([
  ['the player', 'hero', 'd'],
  ['an automaton', 'bug@d', 'r'],
])('a turn in which %s passes the budget leaves everything as it was', (_, pusher, move) => {
  const rows = [`. ${pusher} .`, '. IS .', `${SUBJECTS} . ${OBJECTS}`, 'hero+ice skull@rl lava'];
  const scene = sceneOf(rows, ['HERO IS YOU', 'ICE IS FRAIL', 'LAVA IS WATER']);
  const everything = () => [scene.pieces(), scene.rules(), scene.session.snapshot()];
  const before = everything();
  expect(scene.session.play(move)).toMatchObject({
    events: [],
    refusal: expect.stringMatching(/\w/),
  });
  expect(everything()).toEqual(before);
});

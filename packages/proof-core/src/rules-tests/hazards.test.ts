import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

const RULES = ['HERO IS YOU', 'WATER IS SINK', 'LAVA IS HOT', 'ICE IS MELT', 'SKULL IS DEFEAT'];

test.each([
  ['SINK alone stays', 'water', 'water'],
  ['SINK destroys all that is there', 'water+rock+grass+WIN', '.'],
  ['SINK sinks with its own kind', 'water+water', '.'],
  ['HOT destroys MELT, and nothing else', 'lava+ice+ice+rock+ICE', 'ICE+lava+rock'],
  ['DEFEAT destroys YOU, and nothing else', 'skull+hero+hero+rock+HERO', 'HERO+rock+skull'],
  ['neighbours do not touch', 'lava ice water hero skull', 'lava ice water hero skull'],
])('%s', (_, before, after) => {
  expect(
    startTestGame([before], [...RULES, 'hero'])
      .play('w')
      .rows(),
  ).toEqual([after]);
});

test.each([
  ['HOT and MELT', 'ICE IS HOT', 'ice hero', '. hero'],
  ['YOU and DEFEAT', 'HERO IS DEFEAT', 'hero', '.'],
])('one thing can be both %s', (_, sentence, before, after) => {
  expect(
    startTestGame([before], [...RULES, sentence])
      .play('w')
      .rows(),
  ).toEqual([after]);
});

test('SINK comes before HOT', () => {
  const game = startTestGame(['hero water+lava'], [...RULES, 'WATER IS MELT']);
  expect(game.play('w').rows()).toEqual(['hero .']);
});

test('HOT comes before DEFEAT', () => {
  const game = startTestGame(['hero lava+skull'], [...RULES, 'SKULL IS MELT']);
  expect(game.play('r').rows()).toEqual(['. hero+lava']);
});

test('hazards come after the automatic moves, so things can pass through each other', () => {
  const game = startTestGame(['hero skull:<'], [...RULES, 'SKULL IS MOVE']);
  expect(game.play('r').rows()).toEqual(['skull hero']);
});

test('a sunk word ends its rule in the same turn, also after undo', () => {
  const rows = ['. . hero+flag', '. . WIN', 'FLAG IS water'];
  const game = startTestGame(rows, [...RULES, 'FLAG IS YOU']);
  const before = game.rules();
  for (let round = 0; round < 2; round++) {
    expect(game.play('d').rows()).toEqual(['. . .', '. . flag+hero', 'FLAG IS .']);
    expect([game.status(), game.rules()]).toEqual(['playing', before]);
    game.session.undo();
    expect(game.rows()).toEqual(['. . flag+hero', '. . WIN', 'FLAG IS water']);
  }
});

test('undo brings back a sunk word and its rule', () => {
  const game = startTestGame(['hero wall .', 'WALL IS STOP+water'], RULES);
  expect(game.play('r').rules()).not.toContain('WALL IS STOP');
  game.session.undo();
  expect(game.rules()).toContain('WALL IS STOP');
  expect(game.play('r').rows()[0]).toBe('hero wall .');
  expect(game.play('r').rows()[0]).toBe('. hero+wall .');
});

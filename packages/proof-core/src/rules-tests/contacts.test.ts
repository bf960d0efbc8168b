import { expect, test } from 'vitest';
import { sceneOf } from '../testing/scene.ts';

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
    sceneOf([before], [...RULES, 'hero'])
      .play('w')
      .rows(),
  ).toEqual([after]);
});

test.each([
  ['HOT and MELT', 'ICE IS HOT', 'ice hero', '. hero'],
  ['YOU and DEFEAT', 'HERO IS DEFEAT', 'hero', '.'],
])('one thing can be both %s', (_, sentence, before, after) => {
  expect(
    sceneOf([before], [...RULES, sentence])
      .play('w')
      .rows(),
  ).toEqual([after]);
});

test('SINK comes before HOT', () => {
  const scene = sceneOf(['hero water+lava'], [...RULES, 'WATER IS MELT']);
  expect(scene.play('w').rows()).toEqual(['hero .']);
});

test('HOT comes before DEFEAT', () => {
  const scene = sceneOf(['hero lava+skull'], [...RULES, 'SKULL IS MELT']);
  expect(scene.play('r').rows()).toEqual(['. hero+lava']);
});

test('contacts wait for the automata, so things can pass through each other', () => {
  const scene = sceneOf(['hero skull:<'], [...RULES, 'SKULL IS MOVE']);
  expect(scene.play('r').rows()).toEqual(['skull hero']);
});

test('a sunk word ends its rule in the same turn, also after undo', () => {
  const rows = ['. . hero+flag', '. . WIN', 'FLAG IS water'];
  const scene = sceneOf(rows, [...RULES, 'FLAG IS YOU']);
  const before = scene.rules();
  for (let round = 0; round < 2; round++) {
    expect(scene.play('d').rows()).toEqual(['. . .', '. . flag+hero', 'FLAG IS .']);
    expect([scene.status(), scene.rules()]).toEqual(['playing', before]);
    scene.session.undo();
    expect(scene.rows()).toEqual(['. . flag+hero', '. . WIN', 'FLAG IS water']);
  }
});

test('undo brings back a sunk word and its rule', () => {
  const scene = sceneOf(['hero wall .', 'WALL IS STOP+water'], RULES);
  expect(scene.play('r').rules()).not.toContain('WALL IS STOP');
  scene.session.undo();
  expect(scene.rules()).toContain('WALL IS STOP');
  expect(scene.play('r').rows()[0]).toBe('hero wall .');
  expect(scene.play('r').rows()[0]).toBe('. hero+wall .');
});

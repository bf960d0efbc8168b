import { expect, test } from 'vitest';
import { sceneOf } from '../testing/scene.ts';

const RULES = ['HERO IS YOU', 'FLAG IS WIN'];

test.each([
  ['on a WIN thing', 'hero flag', [], 'won'],
  ['that is WIN', 'hero .', ['HERO IS WIN'], 'won'],
  ['beside a WIN thing', 'hero . flag', [], 'playing'],
  ['that pushes the word WIN', 'hero WIN .', [], 'playing'],
  ['that pushes a rock onto a WIN thing', 'hero rock flag', ['ROCK IS PUSH'], 'playing'],
  ['defeated on a WIN thing', 'hero flag', ['FLAG IS DEFEAT'], 'no_you'],
  ['that wins as another falls', 'hero flag hero skull', ['SKULL IS DEFEAT'], 'won'],
  ['transformed on a WIN thing', 'hero flag', ['HERO IS ROCK'], 'no_you'],
  ['met by a WIN thing', 'hero . flag:<', ['FLAG IS MOVE'], 'won'],
])('YOU %s', (_, row, sentences, status) => {
  expect(
    sceneOf([row], [...RULES, ...sentences])
      .play('r')
      .status(),
  ).toBe(status);
});

test('breaking the last YOU rule leaves no YOU, until undo', () => {
  const scene = sceneOf(['. . hero', 'HERO IS YOU', '. . .']);
  expect(scene.play('d').status()).toBe('no_you');
  scene.session.undo();
  expect(scene.status()).toBe('playing');
});

test('undo is unlimited, and goes back a whole turn at a time', () => {
  const scene = sceneOf(['hero . .', 'bug . #'], [...RULES, 'BUG IS MOVE']);
  const start = scene.pieces();
  scene.play('rl'.repeat(1000)).session.undo();
  expect(scene.rows()).toEqual(['. hero .', '. bug #']);
  for (let turn = 0; turn < 2000; turn++) scene.session.undo();
  expect([scene.pieces(), scene.session.moves()]).toEqual([start, []]);
});

test('a restart can be undone', () => {
  const scene = sceneOf(['hero . .'], RULES).play('rr');
  scene.session.restart();
  expect([scene.rows(), scene.session.moves()]).toEqual([['hero . .'], []]);
  scene.session.undo();
  expect([scene.rows(), scene.session.moves()]).toEqual([['. . hero'], ['r', 'r']]);
  scene.session.undo();
  expect(scene.rows()).toEqual(['. hero .']);
});

test('a snapshot, kept as JSON, restores the game', () => {
  const [played, fresh] = [0, 1].map(() => sceneOf(['hero . . .', 'bug@rwl . . .'], RULES));
  fresh.session.restore(JSON.parse(JSON.stringify(played.play('rr').session.snapshot())));
  expect(fresh.play('r').pieces()).toEqual(played.play('r').pieces());
  expect(fresh.rows()).toEqual(['. . . hero', 'bug . . .']);
});

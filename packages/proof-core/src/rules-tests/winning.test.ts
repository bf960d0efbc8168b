import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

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
    startTestGame([row], [...RULES, ...sentences])
      .play('r')
      .status(),
  ).toBe(status);
});

test('breaking the last YOU rule leaves no YOU, until undo', () => {
  const game = startTestGame(['. . hero', 'HERO IS YOU', '. . .']);
  expect(game.play('d').status()).toBe('no_you');
  game.session.undo();
  expect(game.status()).toBe('playing');
});

test('undo is unlimited, and goes back a whole turn at a time', () => {
  const game = startTestGame(['hero . .', 'bug . #'], [...RULES, 'BUG IS MOVE']);
  const start = game.pieces();
  game.play('rl'.repeat(1000)).session.undo();
  expect(game.rows()).toEqual(['. hero .', '. bug #']);
  for (let turn = 0; turn < 2000; turn++) game.session.undo();
  expect([game.pieces(), game.session.moves()]).toEqual([start, []]);
});

test('a restart can be undone', () => {
  const game = startTestGame(['hero . .'], RULES).play('rr');
  game.session.restart();
  expect([game.rows(), game.session.moves()]).toEqual([['hero . .'], []]);
  game.session.undo();
  expect([game.rows(), game.session.moves()]).toEqual([['. . hero'], ['r', 'r']]);
  game.session.undo();
  expect(game.rows()).toEqual(['. hero .']);
});

test('a snapshot, kept as JSON, restores the game', () => {
  const [played, fresh] = [0, 1].map(() => startTestGame(['hero . . .', 'bug@rwl . . .'], RULES));
  fresh.session.restore(JSON.parse(JSON.stringify(played.play('rr').session.snapshot())));
  expect(fresh.play('r').pieces()).toEqual(played.play('r').pieces());
  expect(fresh.rows()).toEqual(['. . . hero', 'bug . . .']);
});

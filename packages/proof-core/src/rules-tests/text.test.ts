import { expect, test } from 'vitest';
import { rules2 } from '../testing/build-level.ts';
import { startRules2Game, startTestGame } from '../testing/test-game.ts';

test('with TEXT IS YOU, every word moves, and the sentence holds as it goes', () => {
  const game = startTestGame(['TEXT IS YOU . .', 'AND rock . . .'], [], rules2());
  expect(game.play('rr').rows()).toEqual(['. . TEXT IS YOU', '. rock AND . .']);
  expect(game.status()).toBe('playing');
});

test('a word that is YOU can win', () => {
  const game = startTestGame(['TEXT IS YOU flag'], ['FLAG IS WIN'], rules2());
  expect(game.play('r').status()).toBe('won');
});

test.each([
  ['TEXT IS MOVE', 'WIN . .', 'www', '. WIN .'],
  ['TEXT IS STOP', 'hero WIN .', 'r', '. hero WIN'],
  ['TEXT IS NOT PUSH', 'hero WIN .', 'r', '. WIN+hero .'],
  ['TEXT IS NOT PUSH AND STOP', 'hero WIN .', 'r', 'hero WIN .'],
  ['TEXT IS SINK', 'hero WIN tile', 'r', '. hero .'],
  ['TEXT IS ROCK', 'WIN IS', 'w', 'rock rock'],
  ['TEXT IS ROCK AND TEXT', 'WIN IS', 'w', 'WIN IS'],
  ['TEXT IS ROCK AND BUG', 'WIN', 'w', 'bug+rock'],
  ['ROCK IS TEXT', 'rock bug', 'w', 'ROCK bug'],
  ['ROCK IS TEXT AND BUG', 'rock', 'w', 'ROCK+bug'],
  ['NOT HERO IS TEXT', 'rock hero bug', 'w', 'ROCK hero BUG'],
])('%s', (sentence, before, moves, after) => {
  // The blocks hold each sentence still.
  expect(startRules2Game([before], [sentence]).play(moves).rows()[0]).toBe(after);
});

test('TEXT IS ROCK ends every rule, and undo brings them back', () => {
  const game = startRules2Game(['hero'], ['TEXT IS ROCK']);
  expect([game.play('w').rules(), game.status()]).toEqual([[], 'no_you']);
  game.session.undo();
  expect(game.rules()).toEqual(['HERO IS YOU', 'TEXT IS ROCK']);
});

test('a thing that becomes a word makes a rule in the same turn', () => {
  const game = startRules2Game(['hero flag', 'flag IS WIN'], ['FLAG IS TEXT']);
  expect(game.play('w').rules()).toContain('FLAG IS WIN');
});

test('a thing that becomes a word loses its steps', () => {
  expect(startRules2Game(['bug@r . .'], ['BUG IS TEXT']).play('ww').rows()).toEqual(['BUG . .']);
});

test.each([
  ['ROCK HAS TEXT', 'rock+water', 'ROCK'],
  ['TEXT HAS TEXT', 'WIN+water', 'TEXT'],
  ['TEXT HAS FLAG', 'WIN+water', 'flag'],
])('%s', (sentence, before, after) => {
  expect(startRules2Game([before], ['WATER IS SINK', sentence]).play('w').rows()).toEqual([after]);
});

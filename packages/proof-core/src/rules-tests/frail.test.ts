import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

const RULES = ['HERO IS YOU', 'ICE IS FRAIL', 'ROCK IS PUSH', 'WATER IS SINK'];

test.each([
  ['stays while it is alone', 'hero . ice', '. hero ice'],
  ['stays when a thing arrives', 'hero ice', '. hero+ice'],
  ['stays while a thing stands on it', 'hero+ice #', 'hero+ice #'],
  ['crumbles once it is left', 'hero+ice .', '. hero'],
  ['crumbles behind a self-moving thing', 'hero # bug@r+ice .', 'hero # . bug'],
  ['stays when one thing leaves as another arrives', 'hero ice+rock .', '. hero+ice rock'],
  ['stays when the other arrives in a later phase', 'bug@r hero+ice .', '. bug+ice hero'],
  ['stays while any other piece remains', 'grass+hero+ice .', 'grass+ice hero'],
  ['stays while a word remains', 'WIN+hero+ice .', 'WIN+ice hero'],
  ['is not hurt by a visit within one turn', 'hero@r ice .', '. ice hero'],
])('FRAIL %s', (_, before, after) => {
  expect(startTestGame([before], RULES).play('r').rows()).toEqual([after]);
});

test('FRAIL crumbles into what the level leaves', () => {
  const game = startTestGame(['hero ice .'], RULES, { leaves: new Map([['ice', 'water']]) });
  expect(game.play('rr').rows()).toEqual(['. water hero']);
  expect(game.play('l').status()).toBe('no_you');
});

test('FRAIL crumbles when the other piece in its cell is destroyed', () => {
  const game = startTestGame(['hero ice+lava'], [...RULES, 'LAVA IS HOT AND MELT']);
  expect(game.play('w').rows()).toEqual(['hero .']);
});

test('FRAIL crumbles when it moves from a shared cell to an empty one', () => {
  const game = startTestGame(['hero grass+ice@r .'], RULES);
  expect(game.play('w').rows()).toEqual(['hero grass .']);
});

test('a FRAIL YOU that crumbles does not win', () => {
  const game = startTestGame(['grass+hero .'], ['HERO IS YOU AND WIN AND FRAIL']);
  expect(game.play('r').status()).toBe('no_you');
});

test('undo restores a crumbled thing', () => {
  const game = startTestGame(['hero ice .'], RULES).play('rr');
  game.session.undo();
  expect(game.rows()).toEqual(['. hero+ice .']);
  expect(game.play('l').rows()).toEqual(['hero . .']);
});

import { expect, test } from 'vitest';
import { sceneOf } from '../testing/scene.ts';

const RULES = ['HERO IS YOU', 'ICE IS FRAIL', 'ROCK IS PUSH', 'WATER IS SINK'];

test.each([
  ['stays while it is alone', 'hero . ice', '. hero ice'],
  ['bears what arrives', 'hero ice', '. hero+ice'],
  ['bears what stays', 'hero+ice #', 'hero+ice #'],
  ['crumbles once it is left', 'hero+ice .', '. hero'],
  ['crumbles behind an automaton', 'hero # bug@r+ice .', 'hero # . bug'],
  ['stays when one thing leaves as another arrives', 'hero ice+rock .', '. hero+ice rock'],
  ['stays when the other arrives in a later phase', 'bug@r hero+ice .', '. bug+ice hero'],
  ['stays while any company does', 'grass+hero+ice .', 'grass+ice hero'],
  ['counts a word as company', 'WIN+hero+ice .', 'WIN+ice hero'],
  ['is not hurt by a visit within one turn', 'hero@r ice .', '. ice hero'],
])('FRAIL %s', (_, before, after) => {
  expect(sceneOf([before], RULES).play('r').rows()).toEqual([after]);
});

test('FRAIL crumbles into what the level leaves', () => {
  const scene = sceneOf(['hero ice .'], RULES, { leaves: new Map([['ice', 'water']]) });
  expect(scene.play('rr').rows()).toEqual(['. water hero']);
  expect(scene.play('l').status()).toBe('no_you');
});

test('FRAIL crumbles when its company is destroyed', () => {
  const scene = sceneOf(['hero ice+lava'], [...RULES, 'LAVA IS HOT AND MELT']);
  expect(scene.play('w').rows()).toEqual(['hero .']);
});

test('FRAIL crumbles when it walks away from its company', () => {
  const scene = sceneOf(['hero grass+ice@r .'], RULES);
  expect(scene.play('w').rows()).toEqual(['hero grass .']);
});

test('a FRAIL YOU that crumbles does not win', () => {
  const scene = sceneOf(['grass+hero .'], ['HERO IS YOU AND WIN AND FRAIL']);
  expect(scene.play('r').status()).toBe('no_you');
});

test('undo mends it', () => {
  const scene = sceneOf(['hero ice .'], RULES).play('rr');
  scene.session.undo();
  expect(scene.rows()).toEqual(['. hero+ice .']);
  expect(scene.play('l').rows()).toEqual(['hero . .']);
});

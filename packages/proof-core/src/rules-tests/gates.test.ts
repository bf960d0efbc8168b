import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

const RULES = ['HERO IS YOU', 'ROCK IS PUSH'];

test.each([
  ['is closed with no plate', 'hero gate # .', false],
  ['is closed while its plate is empty', 'hero gate # plate', false],
  ['opens for a thing on its plate', 'hero gate # plate+grass', true],
  ['opens for a word on its plate', 'hero gate # plate+WIN', true],
  ['opens for any one plate of its channel', 'hero gate/a # plate/a plate/a+rock', true],
  ['ignores another channel', 'hero gate/a # plate/b+rock plate+rock', false],
  ['is jammed open by a thing in it', 'hero gate+grass #', true],
])('a gate %s', (_, row, open) => {
  const game = startTestGame([row], RULES);
  expect(game.pieces().find(({ name }) => name === 'gate').open).toBe(open);
  expect(game.play('r').rows()[0].startsWith('hero')).toBe(!open);
});

test('a closed gate blocks a pushed word, and turns a mover round', () => {
  const game = startTestGame(['hero WIN gate', '. bug gate'], [...RULES, 'BUG IS MOVE']);
  expect(game.play('r').rows()).toEqual(['hero WIN gate', 'bug . gate']);
});

test('a gate stays open for the turn in which its plate is left', () => {
  expect(startTestGame(['hero+plate gate'], RULES).play('r').rows()).toEqual(['plate gate+hero']);
  expect(startTestGame(['hero+plate . gate'], RULES).play('rr').rows()).toEqual([
    'plate hero gate',
  ]);
});

test('a gate stays closed for the turn in which its plate is pressed', () => {
  const game = startTestGame(['hero plate', 'bug@r gate'], RULES);
  expect(game.play('r').rows()[1]).toBe('bug gate');
  expect(game.play('w').rows()[1]).toBe('. bug+gate');
});

test('a jammed gate closes once it is empty', () => {
  const game = startTestGame(['hero+plate rock gate . .'], RULES);
  expect(game.play('r').rows()).toEqual(['plate hero gate+rock . .']);
  expect(game.play('wwr').rows()).toEqual(['plate . gate+hero rock .']);
  expect(game.play('rl').rows()).toEqual(['plate . gate hero rock']);
});

import { expect, test } from 'vitest';
import { sceneOf } from '../testing/scene.ts';

const RULES = ['HERO IS YOU', 'ROCK IS PUSH'];

test.each([
  ['is closed with no plate', 'hero gate # .', false],
  ['is closed while its plate is bare', 'hero gate # plate', false],
  ['opens for a thing on its plate', 'hero gate # plate+grass', true],
  ['opens for a word on its plate', 'hero gate # plate+WIN', true],
  ['opens for any one plate of its channel', 'hero gate/a # plate/a plate/a+rock', true],
  ['ignores another channel', 'hero gate/a # plate/b+rock plate+rock', false],
  ['is jammed open by a thing in it', 'hero gate+grass #', true],
])('a gate %s', (_, row, open) => {
  const scene = sceneOf([row], RULES);
  expect(scene.pieces().find(({ name }) => name === 'gate').open).toBe(open);
  expect(scene.play('r').rows()[0].startsWith('hero')).toBe(!open);
});

test('a closed gate blocks a pushed word, and turns a mover round', () => {
  const scene = sceneOf(['hero WIN gate', '. bug gate'], [...RULES, 'BUG IS MOVE']);
  expect(scene.play('r').rows()).toEqual(['hero WIN gate', 'bug . gate']);
});

test('a gate stays open for the turn in which its plate is left', () => {
  expect(sceneOf(['hero+plate gate'], RULES).play('r').rows()).toEqual(['plate gate+hero']);
  expect(sceneOf(['hero+plate . gate'], RULES).play('rr').rows()).toEqual(['plate hero gate']);
});

test('a gate stays closed for the turn in which its plate is pressed', () => {
  const scene = sceneOf(['hero plate', 'bug@r gate'], RULES);
  expect(scene.play('r').rows()[1]).toBe('bug gate');
  expect(scene.play('w').rows()[1]).toBe('. bug+gate');
});

test('a jammed gate closes once it is empty', () => {
  const scene = sceneOf(['hero+plate rock gate . .'], RULES);
  expect(scene.play('r').rows()).toEqual(['plate hero gate+rock . .']);
  expect(scene.play('wwr').rows()).toEqual(['plate . gate+hero rock .']);
  expect(scene.play('rl').rows()).toEqual(['plate . gate hero rock']);
});

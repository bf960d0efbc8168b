import { expect, test } from 'vitest';
import { rules2 } from '../testing/build-level.ts';
import { startRules2Game, startTestGame } from '../testing/test-game.ts';

const HAZARDS = ['WATER IS SINK', 'LAVA IS HOT', 'CRATE IS MELT', 'SKULL IS DEFEAT'];

test.each([
  [
    'CRATE AND ROCK HAS FLAG AND BUG',
    ['CRATE HAS BUG', 'CRATE HAS FLAG', 'ROCK HAS BUG', 'ROCK HAS FLAG'],
  ],
  ['CRATE HAS FLAG IS WIN', ['CRATE HAS FLAG', 'FLAG IS WIN']],
  ['CRATE HAS FLAG AND WIN', ['CRATE HAS FLAG']],
  ['CRATE HAS WIN', []],
  ['CRATE HAS+IS FLAG', ['CRATE HAS FLAG', 'CRATE IS FLAG']],
])('%s reads as %j', (row, rules) => {
  expect(startTestGame([row], [], rules2()).rules()).toEqual(rules);
});

test.each([
  ['sinks', 'crate+water', ['CRATE HAS FLAG'], 'flag'],
  ['melts', 'crate+lava', ['CRATE HAS FLAG'], 'flag+lava'],
  ['is defeated', 'hero+skull', ['HERO HAS FLAG'], 'flag+skull'],
  ['has two things', 'crate+water', ['CRATE HAS FLAG AND BUG'], 'bug+flag'],
  ['has one thing twice', 'crate+water', ['CRATE HAS FLAG AND FLAG'], 'flag'],
  ['is one of two', 'crate+crate+water', ['CRATE HAS FLAG'], 'flag+flag'],
  ['has a cancelled rule', 'crate+water', ['CRATE HAS FLAG AND BUG', 'CRATE HAS NOT BUG'], 'flag'],
  ['is not a rock', 'crate+rock+water', ['NOT ROCK HAS FLAG'], 'flag+flag'],
  ['only transforms', 'crate', ['CRATE HAS FLAG', 'CRATE IS BUG'], 'bug'],
  ['is not destroyed', 'crate', ['CRATE HAS FLAG'], 'crate'],
])('what a thing leaves when it %s', (_, before, sentences, after) => {
  const game = startRules2Game([before], [...HAZARDS, ...sentences]);
  expect(game.play('w').rows()).toEqual([after]);
});

test('what is left survives until the next turn', () => {
  const game = startRules2Game(['rock+lava'], [...HAZARDS, 'ROCK IS MELT', 'ROCK HAS CRATE']);
  expect(game.play('w').rows()).toEqual(['crate+lava']);
  expect(game.play('w').rows()).toEqual(['lava']);
});

test('what is left can win in the same turn', () => {
  const game = startRules2Game(['hero crate+lava'], [...HAZARDS, 'CRATE HAS FLAG', 'FLAG IS WIN']);
  expect(game.play('r').status()).toBe('won');
});

test('the rule counts even if its words sink in the same turn', () => {
  const game = startRules2Game(['CRATE+water HAS FLAG crate+water'], HAZARDS);
  expect(game.play('w').rows()).toEqual(['. HAS FLAG flag']);
});

test.each([
  [new Map(), 'flag hero'],
  [new Map([['ice', 'grass']]), 'flag+grass hero'],
])("a FRAIL thing leaves what it HAS, and the level's `leaves`", (leaves, after) => {
  const sentences = ['HERO IS YOU', 'ICE IS FRAIL', 'ICE HAS FLAG'];
  const game = startTestGame(['hero+ice .'], sentences, { ...rules2(), leaves });
  expect(game.play('r').rows()).toEqual([after]);
});

test("what is left has its owner's facing, and no steps or channel", () => {
  const game = startRules2Game(['crate:^@w/red+water'], [...HAZARDS, 'CRATE HAS BUG']);
  expect(game.play('w').pieces().at(-1)).toMatchObject({
    name: 'bug',
    facing: 'up',
    nextStep: null,
    channel: '',
  });
});

test('a turn that would leave too many things is refused', () => {
  const game = startRules2Game(
    [`${'crate+'.repeat(600)}water`],
    [...HAZARDS, 'CRATE HAS BUG AND ICE'],
  );
  expect(game.session.play('w').refusal).toContain('1000 things');
});

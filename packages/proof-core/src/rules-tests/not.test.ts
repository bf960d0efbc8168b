import { describe, expect, test } from 'vitest';
import { listCancelledRules } from '../board/proof-state.ts';
import { createSearch } from '../solver/search.ts';
import { buildLevel, parseRule, rules2 } from '../testing/build-level.ts';
import { startRules2Game, startTestGame } from '../testing/test-game.ts';
import { formatRule } from '../words-and-moves.ts';

test.each([
  ['ROCK IS NOT PUSH', ['ROCK IS NOT PUSH']],
  ['NOT ROCK IS PUSH', ['NOT ROCK IS PUSH']],
  ['NOT NOT ROCK IS NOT NOT WIN', ['ROCK IS WIN']],
  ['NOT NOT NOT ROCK IS NOT NOT NOT WIN', ['NOT ROCK IS NOT WIN']],
  ['ROCK IS NOT HOT AND WIN', ['ROCK IS NOT HOT', 'ROCK IS WIN']],
  ['NOT BUG AND ROCK IS HOT', ['NOT BUG IS HOT', 'ROCK IS HOT']],
  [
    'BUG AND NOT ROCK IS HOT AND NOT WIN',
    ['BUG IS HOT', 'BUG IS NOT WIN', 'NOT ROCK IS HOT', 'NOT ROCK IS NOT WIN'],
  ],
  ['BUG IS NOT ROCK IS WIN', ['BUG IS NOT ROCK', 'NOT ROCK IS WIN']],
  ['ROCK IS WIN AND NOT', ['ROCK IS WIN']],
  ['ROCK IS WIN NOT HOT', ['ROCK IS WIN']],
  ['ROCK NOT IS WIN', []],
  ['ROCK IS NOT', []],
  ['ROCK IS NOT AND WIN', []],
  ['NOT+BUG ROCK IS WIN', ['NOT ROCK IS WIN', 'ROCK IS WIN']],
  ['NOT+tile ROCK IS WIN', ['NOT ROCK IS WIN']],
  ['ROCK IS NOT+HOT WIN', ['ROCK IS HOT', 'ROCK IS NOT WIN']],
])('%s reads as %j', (row, rules) => {
  expect(startTestGame([row], [], rules2()).rules()).toEqual(rules);
});

describe('on the right', () => {
  test('it cancels a rule however often that is said', () => {
    const game = startRules2Game(
      ['hero wall'],
      ['WALL IS STOP', 'WALL IS NOT STOP', 'WALL IS STOP'],
    );
    expect(game.play('r').rows()).toEqual(['. hero+wall']);
    expect(game.rules()).toEqual(['HERO IS YOU', 'WALL IS NOT STOP']);
    expect(listCancelledRules(game.session.state()).map(formatRule)).toEqual(['WALL IS STOP']);
  });

  test.each([
    [['ROCK IS BUG AND ICE', 'ROCK IS NOT BUG'], 'ice'],
    [['ROCK IS NOT ROCK'], 'rock'],
    [['ROCK IS ROCK AND BUG', 'ROCK IS NOT ROCK'], 'bug'],
  ])('with %j, a rock becomes %s', (sentences, after) => {
    expect(startRules2Game(['rock'], sentences).play('w').rows()).toEqual([after]);
  });

  test('a cancelled rule is reported as broken, and counts so in a claim', () => {
    const rows = ['# # hero wall flag', '# # NOT # #', 'WALL IS . STOP #'];
    const sentences = ['WALL IS STOP', 'FLAG IS WIN'];
    expect(startRules2Game(rows, sentences).session.play('d').events.slice(-2)).toMatchObject([
      { type: 'rule_broken', rule: parseRule('WALL IS STOP') },
      { type: 'rule_formed', rule: parseRule('WALL IS NOT STOP'), cells: { length: 4 } },
    ]);
    const level = buildLevel(rows, ['HERO IS YOU', ...sentences], rules2());
    const solve = (options) => createSearch(level, options).advance(Infinity).result;
    expect(solve({})).toBe('SOLVED');
    expect(solve({ keep: parseRule('WALL IS STOP') })).toBe('UNSOLVED');
    expect(solve({ forbid: parseRule('WALL IS NOT STOP') })).toBe('UNSOLVED');
  });
});

describe('on the left', () => {
  const propertiesOf = (sentences) =>
    Object.fromEntries(
      startTestGame(['rock bug gate WALL'], sentences, rules2())
        .pieces()
        .slice(0, 4)
        .map(({ name, properties }) => [name, properties.join()]),
    );

  test.each([
    [['NOT ROCK IS HOT'], { rock: '', bug: 'hot', gate: 'hot', wall: '' }],
    [['NOT TEXT IS HOT'], { rock: 'hot', bug: 'hot', gate: 'hot', wall: '' }],
    [['NOT ROCK AND NOT BUG IS HOT'], { rock: 'hot', bug: 'hot', gate: 'hot', wall: '' }],
    [['NOT ROCK IS HOT', 'BUG IS NOT HOT'], { rock: '', bug: '', gate: 'hot', wall: '' }],
    [['ROCK AND BUG IS HOT', 'NOT ROCK IS NOT HOT'], { rock: 'hot', bug: '', gate: '', wall: '' }],
  ])('%j is about the other things, and never words', (sentences, properties) => {
    expect(propertiesOf(sentences)).toEqual(properties);
  });

  test('a rule that is cancelled for every noun does not hold', () => {
    const game = startTestGame(['rock bug'], ['NOT BUG IS HOT', 'NOT TEXT IS NOT HOT'], rules2());
    expect(game.rules()).toEqual(['NOT TEXT IS NOT HOT']);
  });

  test('NOT ROCK IS FLAG changes every other thing, and keeps flags as they are', () => {
    const game = startTestGame(
      ['rock bug flag BUG'],
      ['NOT ROCK IS FLAG', 'FLAG IS ICE'],
      rules2(),
    );
    expect(game.play('w').rows()).toEqual(['rock flag flag BUG']);
  });
});

test('under rules 1, the new words are nouns like any other', () => {
  const game = startTestGame(
    ['open shut text'],
    ['OPEN IS YOU', 'NOT TEXT IS HAS', 'SHUT IS PUSH'],
  );
  expect(game.play('r').rows()).toEqual(['. open has+shut']);
  expect(game.rules()).toEqual(['OPEN IS YOU', 'SHUT IS PUSH', 'TEXT IS HAS']);
});

import { expect, test } from 'vitest';
import { startTestGame } from '../testing/test-game.ts';

test.each([
  ['turns each A into a B', ['ROCK IS BUG'], 'rock rock wall', 'bug bug wall'],
  ['leaves the word alone', ['ROCK IS BUG'], 'ROCK rock', 'ROCK bug'],
  ['gives one of each target', ['ROCK IS BUG AND FLAG'], 'rock', 'bug+flag'],
  ['gives one of each from two sentences', ['ROCK IS BUG', 'ROCK IS FLAG'], 'rock', 'bug+flag'],
  ['gives one of a target named twice', ['ROCK IS BUG', 'ROCK IS BUG'], 'rock', 'bug'],
  ['is forbidden by A IS A', ['ROCK IS BUG', 'ROCK IS ROCK'], 'rock', 'rock'],
  ['is forbidden by A IS B AND A', ['ROCK IS BUG AND ROCK'], 'rock', 'rock'],
  ['may still make an A that IS A', ['BUG IS ROCK', 'ROCK IS ROCK'], 'bug', 'rock'],
  ['swaps a cycle', ['ROCK IS BUG', 'BUG IS ROCK'], 'rock bug', 'bug rock'],
  [
    'turns a longer cycle by one',
    ['ROCK IS BUG IS FLAG IS ROCK'],
    'rock bug flag',
    'bug flag rock',
  ],
  ['happens once a turn', ['ROCK IS BUG AND ICE', 'BUG AND ICE IS FLAG'], 'rock', 'bug+ice'],
])('a transform %s', (_, sentences, before, after) => {
  expect(
    startTestGame([before], ['HERO IS YOU', 'hero', ...sentences])
      .play('w')
      .rows(),
  ).toEqual([after]);
});

test('a chain of transforms goes on in the next turn', () => {
  const game = startTestGame(['hero rock'], ['HERO IS YOU', 'ROCK IS BUG IS FLAG']);
  expect(game.rows()).toEqual(['hero rock']);
  expect(game.play('w').rows()).toEqual(['hero bug']);
  expect(game.play('w').rows()).toEqual(['hero flag']);
});

test("the player's transform comes before the automatic moves", () => {
  const game = startTestGame(
    ['hero ROCK . IS BUG', 'rock . . . .'],
    ['HERO IS YOU', 'BUG IS MOVE'],
  );
  expect(game.play('r').rows()[1]).toBe('. bug . . .');
});

test("a self-moving thing's transform comes in the same turn, before hazards", () => {
  const rules = ['HERO IS YOU', 'BUG IS MOVE', 'FLAG IS WIN'];
  const game = startTestGame(['bug ROCK . IS FLAG', 'hero+rock'], rules).play('w');
  expect([game.rows()[1], game.status()]).toEqual(['flag+hero', 'won']);
});

test('a transformed thing keeps its facing, steps and channel', () => {
  const game = startTestGame(['hero rock:^@wl/a'], ['HERO IS YOU', 'ROCK IS BUG AND ICE']).play(
    'w',
  );
  const kept = { facing: 'up', nextStep: 'l', channel: 'a' };
  const made = game.pieces().filter(({ x, y }) => x === 1 && y === 0);
  expect(made).toMatchObject([kept, kept]);
});

import { expect, test } from 'vitest';
import { startRules2Game } from '../testing/test-game.ts';

const RULES = [
  'HEART IS OPEN AND PUSH',
  'WALL IS SHUT AND STOP',
  'CRATE IS SHUT AND PUSH',
  'ROCK IS PUSH',
  'GRASS IS STOP',
];

test.each([
  ['OPEN is pushed into a SHUT that is STOP', 'hero heart wall', '. hero .'],
  ['SHUT is pushed into OPEN', 'hero crate heart .', '. hero . .'],
  ['a SHUT that is PUSH is destroyed, not pushed', 'hero heart crate .', '. hero . .'],
  ['the whole line moves up', 'hero rock heart wall', '. hero rock .'],
  ['only the nearest pair meets', 'hero heart crate heart .', '. hero . heart .'],
  ['a thing between them keeps them apart', 'hero heart rock wall', 'hero heart rock wall'],
  ['another STOP in the cell blocks the step', 'hero heart wall+grass', 'hero heart grass+wall'],
  ['another PUSH in the cell is pushed on', 'hero heart wall+rock .', '. hero . rock'],
  ['another PUSH that cannot move blocks the step', 'hero heart wall+rock', 'hero heart rock+wall'],
  ['one OPEN destroys every SHUT in the cell', 'hero heart wall+wall+tile', '. hero tile'],
  ['a pushed stack loses only what is OPEN', 'hero heart+heart+rock wall', '. hero rock'],
  ['two that move together are safe', 'hero heart+crate .', '. hero crate+heart'],
  ['SHUT does nothing to SHUT', 'hero crate wall', 'hero crate wall'],
  ['two that already share a cell are safe', 'heart+wall . hero', 'heart+wall . hero'],
])('%s', (_, before, after) => {
  expect(startRules2Game([before], RULES).play('r').rows()).toEqual([after]);
});

test.each([
  ['a YOU that is OPEN is destroyed too', 'hero wall', 'HERO IS OPEN', '. .'],
  ['the second of two that walk finds the way clear', 'hero+hero wall', 'HERO IS OPEN', '. hero'],
  ['a thing that moves by itself unlocks', 'bug wall', 'BUG IS OPEN AND MOVE', '. .'],
  [
    'two that walk together are safe',
    'hero+crate .',
    'HERO IS OPEN # CRATE IS YOU',
    '. crate+hero',
  ],
  ['two that walk towards each other meet', 'heart . crate:<', 'HEART AND CRATE IS MOVE', '. . .'],
  ['a closed gate can be unlocked', 'hero heart gate', 'GATE IS SHUT', '. hero .'],
  ['a thing that is both is safe alone', 'hero .', 'HERO IS OPEN AND SHUT', '. hero'],
  [
    'a thing that is both unlocks its own kind',
    'hero rock rock',
    'ROCK IS OPEN AND SHUT',
    '. hero .',
  ],
  ['a word can be OPEN', 'hero WIN wall', 'TEXT IS OPEN', '. hero .'],
  ['each leaves what it HAS', 'hero heart wall', 'HEART AND WALL HAS FLAG', '. hero flag+flag'],
  ['a destroyed thing does not also transform', 'hero heart wall', 'WALL IS BUG', '. hero .'],
  ['a destroyed thing does not also move', 'hero heart wall .', 'WALL IS MOVE', '. hero . .'],
])('%s', (_, before, sentence, after) => {
  expect(
    startRules2Game([before], [...RULES, sentence])
      .play('r')
      .rows(),
  ).toEqual([after]);
});

test('an unlocking is reported after the move, for both things', () => {
  expect(startRules2Game(['hero heart wall'], RULES).session.play('r').events).toMatchObject([
    { type: 'moved', name: 'heart' },
    { type: 'destroyed', name: 'wall', cause: 'unlock', at: { x: 2 } },
    { type: 'destroyed', name: 'heart', cause: 'unlock', at: { x: 2 } },
    { type: 'moved', name: 'hero' },
  ]);
});

test('hazards act on what an unlocking leaves, in the same turn', () => {
  const game = startRules2Game(
    ['hero heart wall+lava'],
    [...RULES, 'WALL HAS ICE', 'ICE IS MELT', 'LAVA IS HOT'],
  );
  expect(game.play('r').rows()).toEqual(['. hero lava']);
});

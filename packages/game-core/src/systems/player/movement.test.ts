import { distance } from '@void-gladiator/shared';
import { getGladiatorKind } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import {
  DASH_ACTION,
  createEmptyArena,
  moveStartAction,
  moveStopAction,
} from '../../testing/arena.ts';

const { stats } = getGladiatorKind('secutor');

test.each([[['right']], [['right', 'down']]])(
  'holding %j goes at the gladiator’s speed',
  (directions) => {
    const arena = createEmptyArena();
    arena.tick(...directions.map(moveStartAction));
    arena.wait(29);
    expect(distance(arena.player, { x: 20, y: 20 })).toBeCloseTo(stats.unitsPerSecond);
  },
);

test('a press and a release within one tick still make a step', () => {
  const arena = createEmptyArena();
  arena.tick(moveStartAction('up'), moveStopAction('up'));
  arena.wait(5);
  expect(arena.player.y).toBeCloseTo(20 - stats.unitsPerSecond / 30);
});

test('of two opposite directions the newer wins, and the older resumes', () => {
  const arena = createEmptyArena();
  arena.tick(moveStartAction('left'));
  arena.tick(moveStartAction('right'));
  expect(arena.player.vx).toBeGreaterThan(0);
  arena.tick(moveStopAction('right'));
  expect(arena.player.vx).toBeLessThan(0);
});

test.each([
  [['left', 'up'], { x: 1.5, y: 1.5 }],
  [['right', 'down'], { x: 76.5, y: 38.5 }],
])('walking and dashing %j end in the corner', (directions, corner) => {
  const arena = createEmptyArena();
  arena.tick(...directions.map(moveStartAction));
  for (let i = 0; i < 200; i++) arena.tick(DASH_ACTION);
  expect(arena.player).toMatchObject(corner);
});

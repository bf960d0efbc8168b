import { getGladiatorKind, SPECIAL } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import {
  DASH_ACTION,
  createEmptyArena,
  moveStartAction,
  moveStopAction,
} from '../../testing/arena.ts';

const { stats } = getGladiatorKind('secutor');

test('a dash goes its distance in five ticks, the way the player last moved', () => {
  const arena = createEmptyArena();
  arena.tick(moveStartAction('down'), moveStopAction('down'));
  const { y } = arena.player;
  arena.tick(DASH_ACTION);
  arena.wait(5);
  expect(arena.player.y - y).toBeCloseTo(stats.dashDistance);
  arena.wait(5);
  expect(arena.player.y - y).toBeCloseTo(stats.dashDistance);
});

test('a dash is ready only after its cooldown, however often it is pressed', () => {
  const arena = createEmptyArena();
  for (let i = 0; i < stats.dashCooldownTicks; i++) arena.tick(DASH_ACTION);
  expect(arena.eventsOf('dash')).toHaveLength(1);
  arena.tick(DASH_ACTION);
  expect(arena.eventsOf('dash')).toHaveLength(2);
});

test.each([
  [stats.dashCooldownTicks - 4, 2],
  [stats.dashCooldownTicks - 13, 1],
])(
  'a second press after %i ticks gives %i dashes: only a slightly early press is buffered',
  (ticks, dashes) => {
    const arena = createEmptyArena();
    arena.tick(DASH_ACTION);
    arena.wait(ticks);
    arena.tick(DASH_ACTION);
    arena.wait(30);
    expect(arena.eventsOf('dash')).toHaveLength(dashes);
  },
);

test('a dash through a shot parries it, and adds special charge and Favour', () => {
  const [arena, quiet] = [createEmptyArena(), createEmptyArena()];
  arena.enemyShot(30, 20, 0.5);
  arena.tick(DASH_ACTION);
  arena.wait(9);
  quiet.wait(10);
  expect(arena.shots('enemy')).toEqual([]);
  expect(arena.player.health).toBe(stats.maxHealth);
  expect(arena.state.tally.parries).toBe(1);
  expect(arena.player.special - quiet.player.special).toBeCloseTo(SPECIAL.perParry);
  expect(arena.state.favour.points).toBeGreaterThan(0);
});

test('a dash passes through an enemy unhurt', () => {
  const arena = createEmptyArena();
  arena.dummy(25, 20);
  arena.tick(DASH_ACTION);
  arena.wait(10);
  expect(arena.player).toMatchObject({
    health: stats.maxHealth,
    x: expect.closeTo(20 + stats.dashDistance),
  });
});

test('a second dash, pressed during the first, goes the way that is held by then', () => {
  const arena = createEmptyArena({ build: ['second-wind'] });
  arena.tick(DASH_ACTION);
  arena.tick(moveStartAction('up'), DASH_ACTION);
  arena.wait(9);
  expect(arena.player).toMatchObject({
    x: expect.closeTo(20 + stats.dashDistance),
    y: expect.closeTo(20 - stats.dashDistance),
  });
});

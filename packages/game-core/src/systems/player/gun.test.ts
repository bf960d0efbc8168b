import { getGladiatorKind, GUN } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import {
  FIRE_RELEASE_ACTION,
  createEmptyArena,
  FIRE_PRESS_ACTION,
  SPECIAL_ACTION,
} from '../../testing/arena.ts';

const UP = { type: 'aim', heading: 192 };
const { stats, special } = getGladiatorKind('secutor');

test('the gun fires by itself, at its rate, at the nearest enemy', () => {
  const arena = createEmptyArena({ autoFire: true });
  const [far, near] = [arena.dummy(44, 20), arena.dummy(20, 12)];
  arena.wait(60);
  const volleys = arena.eventsOf('fire').length;
  expect(Math.abs(volleys - 2 * stats.shotsPerSecond)).toBeLessThan(1);
  arena.tick({ type: 'auto_fire', on: false });
  arena.wait(15);
  expect([near.health, far.health]).toEqual([expect.closeTo(1000 - volleys * stats.damage), 1000]);
});

test('the gun does not fire with nothing in range, or with auto-fire off', () => {
  const arena = createEmptyArena({ autoFire: true });
  arena.dummy(70, 20);
  arena.wait(30);
  arena.dummy(30, 20);
  arena.tick({ type: 'auto_fire', on: false });
  arena.wait(30);
  expect(arena.eventsOf('fire')).toEqual([]);
});

test('manual aim overrides auto-fire, and deals more damage', () => {
  const arena = createEmptyArena({ autoFire: true });
  const [near, aimedAt] = [arena.dummy(26, 20), arena.dummy(20, 4)];
  arena.tick(UP, FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION);
  arena.tick({ type: 'auto_fire', on: false });
  arena.wait(15);
  expect([near.health, aimedAt.health]).toEqual([1000, 1000 - stats.damage * GUN.manualAimBonus]);
});

test('fire along the facing snaps to an enemy near that line', () => {
  const arena = createEmptyArena();
  const dummy = arena.dummy(40, 26);
  arena.tick(FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION);
  arena.wait(15);
  expect(dummy.health).toBeLessThan(1000);
});

test('a player shot ends at its range, and an enemy shot at the wall', () => {
  const arena = createEmptyArena();
  arena.enemyShot(60, 5, 0);
  arena.tick(FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION);
  const [[bolt], [orb]] = [arena.shots('player'), arena.shots('enemy')];
  arena.until(() => arena.state.world.shots.length === 0, 30);
  expect(Math.abs(bolt.x - 20 - stats.range * GUN.manualAimBonus)).toBeLessThan(bolt.vx);
  expect(orb.x).toBeCloseTo(79, 0);
});

test('the Lance aims itself along the line with the most enemies, through enemies and their shots', () => {
  const arena = createEmptyArena();
  const lone = arena.dummy(26, 20);
  const line = [arena.dummy(20, 28), arena.dummy(20, 36)];
  arena.enemyShot(20, 33, 0, 1);
  arena.player.special = 1;
  arena.tick(SPECIAL_ACTION);
  arena.wait(12);
  const [{ damage }] = special.effects;
  expect([lone, ...line].map(({ health }) => 1000 - health)).toEqual([0, damage, damage]);
  expect(arena.shots('enemy')).toEqual([]);
  expect(arena.player.special).toBeLessThan(0.1);
});

test('the Lance follows manual aim, and does nothing until it is charged', () => {
  const arena = createEmptyArena();
  arena.dummy(30, 20);
  arena.tick(UP, SPECIAL_ACTION);
  expect(arena.eventsOf('special')).toEqual([]);
  arena.player.special = 1;
  arena.tick(SPECIAL_ACTION);
  expect(arena.eventsOf('special')).toMatchObject([{ facing: 0.75 }]);
});

import { distance } from '@void-gladiator/shared';
import { getEnemyKind, getGladiatorKind } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import {
  FIRE_RELEASE_ACTION,
  createEmptyArena,
  FIRE_PRESS_ACTION,
  moveStartAction,
  UNREACHABLY_LARGE,
} from '../../testing/arena.ts';
import { findObjectsWithKey } from '../../testing/measure-threat-warnings.ts';

const { maxHealth } = getGladiatorKind('secutor').stats;
const firstWith = (key, kind) => findObjectsWithKey(key, getEnemyKind(kind))[0];

test('Mites close in on the player, and spread out as they come', () => {
  const arena = createEmptyArena();
  const mites = [0, 1, 2, 3].map((i) => arena.enemy('mite', 60, 20 + i / 10));
  arena.wait(45);
  for (const mite of mites) {
    expect(distance(mite, arena.player)).toBeLessThan(32);
    for (const other of mites) if (other !== mite) expect(distance(mite, other)).toBeGreaterThan(2);
  }
  arena.until(() => arena.player.health < maxHealth, 120);
});

test('an Archer backs away from a player who is close', () => {
  const arena = createEmptyArena();
  const archer = arena.enemy('archer', 28, 20);
  arena.wait(15);
  expect(distance(archer, arena.player)).toBeGreaterThan(11);
});

test.each([
  ['stays on', [], maxHealth - 1],
  ['steps off', [moveStartAction('up')], maxHealth],
])('a player who %s an Archer’s aim line ends with the health shown', (_, actions, health) => {
  const arena = createEmptyArena();
  arena.enemy('archer', 45, 20);
  arena.until(() => arena.zones('sight').length === 1);
  arena.tick(...actions);
  expect(arena.until(() => arena.shots('enemy').length === 1)).toBeGreaterThanOrEqual(15);
  arena.wait(25);
  expect(arena.player.health).toBe(health);
});

test('a Hound shows its lane, and lunges down it even when the player has left', () => {
  const arena = createEmptyArena();
  const hound = arena.enemy('hound', 38, 20);
  arena.until(() => arena.zones('lane').length === 1);
  const [lane] = arena.zones('lane');
  arena.tick(moveStartAction('up'));
  arena.wait(40);
  expect(distance(hound, lane)).toBeCloseTo(lane.length);
  expect(hound.y).toBeCloseTo(20, 0);
  expect(arena.player.health).toBe(maxHealth);
});

test('a warning disappears when its enemy dies', () => {
  const arena = createEmptyArena();
  const hound = arena.enemy('hound', 38, 20);
  arena.until(() => arena.zones('lane').length === 1);
  arena.kill(hound);
  expect(arena.view().zones).toEqual([]);
});

test('a Spindle spins out a whole ring, then drifts', () => {
  const arena = createEmptyArena();
  const spindle = arena.enemy('spindle', 55, 20);
  arena.until(() => arena.shots('enemy').length > 0);
  const ring = arena.shots('enemy');
  expect(ring).toHaveLength(firstWith('stepTurns', 'spindle').count);
  expect(ring.reduce((sum, shot) => sum + shot.vx, 0)).toBeCloseTo(0);
  arena.wait(35);
  expect(distance(spindle, { x: 55, y: 20 })).toBeGreaterThan(4);
});

test('the Duelist sidesteps a shot, and answers with a burst', () => {
  const arena = createEmptyArena();
  const duelist = arena.enemy('duelist', 42, 20, { sideBias: 1 });
  arena.tick(FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION);
  Object.assign(arena.shots('player')[0], { vx: 2.2, vy: (duelist.vy * 2.2) / 4 });
  arena.wait(20);
  expect(duelist.health).toBe(duelist.maxHealth);
  arena.until(() => arena.shots('enemy').length > 1, 90);
});

test('the Colossus stomps rings with gaps, drops stone, and charges from its second phase', () => {
  const arena = createEmptyArena();
  const boss = arena.enemy('colossus', 50, 20);
  arena.player.invulnerableTicks = UNREACHABLY_LARGE;
  arena.until(() => arena.shots('enemy').length > 0);
  const { count, gaps } = firstWith('gaps', 'colossus');
  expect(arena.shots('enemy')).toHaveLength(count - gaps.count * gaps.width);
  arena.until(() => arena.zones('stone').length > 0, 300);
  expect(arena.zones('stone')).toMatchObject([{ x: 20, y: 20, stage: 'warning' }]);

  boss.health = boss.maxHealth * getEnemyKind('colossus').phases[1].atHealth;
  arena.until(() => arena.zones('lane').length > 0, 60);
  boss.health = boss.maxHealth * getEnemyKind('colossus').phases[2].atHealth;
  arena.wait(1);
  expect(arena.eventsOf('rage')).toHaveLength(2);
  expect(boss.phase).toBe(2);
});

test('falling stone hurts only once its warning has run out', () => {
  const arena = createEmptyArena();
  arena.enemy('colossus', 70, 20, { step: 3 });
  arena.until(() => arena.zones('stone').length > 0);
  expect(arena.until(() => arena.player.health < maxHealth)).toBe(
    firstWith('warnTicks', 'colossus').warnTicks,
  );
});

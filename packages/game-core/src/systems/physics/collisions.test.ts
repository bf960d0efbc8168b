import { PLAYER_BODY, ENEMY, getGladiatorKind, GUN } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { FIRE_RELEASE_ACTION, createEmptyArena, FIRE_PRESS_ACTION } from '../../testing/arena.ts';

const { stats } = getGladiatorKind('secutor');

test('a shot too fast to ever overlap the player still hits', () => {
  const arena = createEmptyArena();
  arena.enemyShot(30, 20, 0.5, 600);
  arena.tick();
  expect(arena.player.health).toBe(stats.maxHealth - 1);
});

test('a shot that passes just outside the hit box misses', () => {
  const arena = createEmptyArena();
  arena.enemyShot(30, 20.1 + PLAYER_BODY.radius + ENEMY.shotRadius, 0.5);
  arena.wait(30);
  expect(arena.player.health).toBe(stats.maxHealth);
});

test('a fast shot hits the first enemy on its path, and only that one', () => {
  const arena = createEmptyArena();
  const [far, near] = [arena.dummy(45, 20), arena.dummy(35, 20)];
  arena.tick(FIRE_PRESS_ACTION, FIRE_RELEASE_ACTION);
  arena.shots('player')[0].vx = 40;
  arena.tick();
  expect([near.health, far.health]).toEqual([1000 - stats.damage * GUN.manualAimBonus, 1000]);
});

test('a hit costs one health, and gives brief invulnerability', () => {
  const arena = createEmptyArena();
  const touch = () => Object.assign(dummy, { x: 20, y: 20 });
  const dummy = arena.dummy(20, 20);
  arena.tick();
  expect(arena.player.health).toBe(stats.maxHealth - 1);
  arena.until(() => arena.state.effects.hitStopTicks === 0);
  expect(arena.until(() => touch() && arena.player.health === stats.maxHealth - 2)).toBe(
    PLAYER_BODY.invulnerableTicks,
  );
});

test('an enemy that is still entering neither hurts nor is hurt', () => {
  const arena = createEmptyArena({ autoFire: true });
  const boss = arena.enemy('colossus', 22, 20, { entranceTicks: 30 });
  arena.tick(FIRE_PRESS_ACTION);
  arena.wait(25);
  expect([arena.player.health, boss.health]).toEqual([stats.maxHealth, boss.maxHealth]);
});

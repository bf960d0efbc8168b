import { getEnemyKind, FAVOUR } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { createEmptyArena, keepMoving, moveStartAction } from '../../testing/arena.ts';

function kill(arena, kind, changes = {}) {
  keepMoving(arena);
  arena.kill(arena.enemy(kind, 70, 35, changes));
}

function arenaAtFavour(level) {
  const arena = createEmptyArena();
  Object.assign(arena.state.favour, { points: (level - 0.5) * FAVOUR.pointsPerLevel, peak: level });
  return arena;
}

test('a kill scores the enemy’s value times Favour, and a summoned enemy scores nothing', () => {
  const arena = arenaAtFavour(3);
  kill(arena, 'archer');
  kill(arena, 'archer', { summoned: true });
  expect(arena.view().hud.score).toBe(3 * getEnemyKind('archer').score);
});

test('a streak of kills raises Favour to ×8 and no further, with a pickup at ×4 and ×8', () => {
  const arena = createEmptyArena();
  for (let i = 0; i < (9 * FAVOUR.pointsPerLevel) / FAVOUR.perKill; i++) kill(arena, 'mite');
  expect(arena.eventsOf('favour').map(({ level }) => level)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  expect(arena.view().pickups).toHaveLength(2);
});

test('standing still earns no Favour above ×2, and moving again does', () => {
  const arena = createEmptyArena();
  for (let i = 0; i < (4 * FAVOUR.pointsPerLevel) / FAVOUR.perKill; i++)
    arena.kill(arena.enemy('mite', 70, 35));
  expect(arena.view().hud.favour).toBe(2);
  kill(arena, 'mite');
  expect(arena.view().hud.favour).toBe(3);
});

test('walking into a wall is standing still', () => {
  const arena = arenaAtFavour(FAVOUR.maxStillLevel);
  arena.tick(moveStartAction('left'));
  arena.wait(60 + FAVOUR.stillTicks);
  for (let i = 0; i < 20; i++) arena.kill(arena.enemy('mite', 70, 35));
  expect(arena.view().hud.favour).toBe(FAVOUR.maxStillLevel);
});

test('a hit halves Favour', () => {
  const arena = arenaAtFavour(6);
  arena.enemyShot(21, 20, 0.5);
  arena.tick();
  expect(arena.view().hud.favour).toBe(3);
});

test('idling drains Favour, but not while there is no one to fight', () => {
  const arena = arenaAtFavour(3);
  arena.wait(300);
  expect(arena.view().hud.favour).toBe(3);
  arena.dummy(70, 20);
  arena.wait(300);
  expect(arena.view().hud.favour).toBe(1);
});

test('wounding an elite raises Favour before it dies', () => {
  const arena = createEmptyArena();
  const duelist = arena.enemy('duelist', 70, 20);
  const damage = duelist.health / 2;
  keepMoving(arena);
  arena.state.world.queuedDamage.push({ enemy: duelist.id, player: 0, source: 'gun', damage });
  arena.tick();
  expect(arena.state.favour.points).toBeCloseTo(FAVOUR.perEliteOrBoss / 2);
});

test('a heart heals whoever collects it, and an uncollected pickup expires', () => {
  const arena = createEmptyArena();
  arena.player.health = 2;
  arena.state.world.pickups.push(
    { id: 90, look: 'heart', x: 22, y: 20, ticksLeft: 10 },
    { id: 91, look: 'heart', x: 60, y: 20, ticksLeft: 10 },
  );
  arena.wait(10);
  expect(arena.player.health).toBe(3);
  expect(arena.view().pickups).toEqual([]);
});

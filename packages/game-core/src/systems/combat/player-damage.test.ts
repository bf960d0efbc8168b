import { PLAYER_BODY } from '@void-gladiator/content';
import { expect, test } from 'vitest';
import { createEmptyArena } from '../../testing/arena.ts';
import { BASE, holdFavour } from '../../testing/card-fights.ts';

function takeHit(arena) {
  arena.enemyShot(21, 20, 0.5);
  arena.tick();
}

test('a barrier absorbs a hit, which costs no heart, no Favour and no bonus', () => {
  const arena = createEmptyArena();
  holdFavour(arena, 6);
  arena.player.hasBarrier = true;
  expect(arena.view().players[0].barrier).toBe(1);
  takeHit(arena);
  expect(arena.eventsOf('block')).toHaveLength(1);
  expect(arena.view().players[0].barrier).toBeUndefined();
  expect([arena.player.health, arena.view().hud.favour]).toEqual([BASE.maxHealth, 6]);
  expect(arena.state.wave.unhurt).toBe(true);
});

test('a broken barrier leaves the usual moment of safety, and then hits hurt again', () => {
  const arena = createEmptyArena();
  arena.player.hasBarrier = true;
  takeHit(arena);
  arena.post(20, 20);
  expect(arena.until(() => arena.eventsOf('hurt').length > 0)).toBe(PLAYER_BODY.invulnerableTicks);
});

test('a hit that could not have hurt leaves the barrier up', () => {
  const arena = createEmptyArena();
  Object.assign(arena.player, { hasBarrier: true, invulnerableTicks: 9 });
  takeHit(arena);
  expect(arena.player.hasBarrier).toBe(true);
});

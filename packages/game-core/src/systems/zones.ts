import { LIMITS, type AreaEffect } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { takeId, type Enemy, type Strip, type WorldState, type Zone } from '../state/world.ts';
import { insideArena } from './geometry.ts';
import { isEnemyTick } from './stillness.ts';

export const isActive = (zone: Zone): boolean => zone.age > zone.warnTicks;

/** Room is always left for each enemy's warning: without it an attack would be unfair. */
export const hasRoomForZone = (world: WorldState): boolean =>
  world.zones.length < LIMITS.zones - LIMITS.enemies;

export function ageZones({ world, effects }: RunState): void {
  for (const zone of world.zones) {
    if (zone.type !== 'player' && !isEnemyTick(world)) continue;
    zone.age++;
    if (zone.type === 'hazard' && zone.hazard.heavy && zone.age === zone.warnTicks + 1) {
      effects.events.push({ type: 'impact', x: zone.x, y: zone.y, radius: zone.radius });
    }
  }
  world.zones = world.zones.filter((zone) => zone.age <= zone.warnTicks + zone.activeTicks);
}

export function openPlayerZone(
  world: WorldState,
  player: Player,
  effect: AreaEffect,
  site: Vec & { facing: number },
): void {
  if (!hasRoomForZone(world)) return;
  // A shot can be parried, or strike, on the step that takes it through the wall.
  const { x, y } = insideArena(site, 0);
  world.zones.push({
    type: 'player',
    id: takeId(world),
    look: effect.look,
    x,
    y,
    facing: site.facing,
    length: effect.length ?? 0,
    radius: effect.radius,
    age: 0,
    warnTicks: 0,
    activeTicks: effect.ticks,
    player: player.id,
    effect,
    struck: [],
  });
}

/** Shown until the enemy's step ends. */
export function showWarning(
  world: WorldState,
  enemy: Enemy,
  look: string,
  { x, y, facing, length, radius }: Strip,
): void {
  world.zones.push({
    type: 'warning',
    id: takeId(world),
    look,
    x,
    y,
    facing,
    length,
    radius,
    age: 0,
    warnTicks: enemy.stepLength,
    activeTicks: 0,
    enemy: enemy.id,
  });
}

export function withdrawWarnings(world: WorldState, enemy: Enemy): void {
  world.zones = world.zones.filter((zone) => zone.type !== 'warning' || zone.enemy !== enemy.id);
}

// Zones are temporary circles and beams on the floor: attack warnings, hazards, and players' area
// attacks.
import { DAMAGE_SOURCES, LIMITS, type AreaEffect } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import {
  allocateEntityId,
  type Enemy,
  type Capsule,
  type ArenaState,
  type Zone,
} from '../../state/entities.ts';
import type { Attacker } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { doEnemyTimersAdvance } from '../enemies/slow-motion.ts';
import { clampToArena } from '../physics/geometry.ts';

/** Whether a zone has finished showing its warning, and so takes effect. */
export const isZoneActive = (zone: Zone): boolean => zone.age > zone.warnTicks;

/**
 * Whether another hazard fits under `LIMITS.zones`. Room is kept for one attack
 * warning for each enemy, since an attack without a warning is unfair.
 */
export const hasRoomForZone = (world: ArenaState): boolean =>
  world.zones.length < LIMITS.zones - LIMITS.enemies;

/** Advances each zone's timer, and removes the zones that have expired. */
export function advanceZoneTimers({ world, effects }: RunState): void {
  for (const zone of world.zones) {
    if (zone.type !== 'player' && !doEnemyTimersAdvance(world)) continue;
    zone.age++;
    if (zone.type === 'hazard' && zone.hazard.heavy && zone.age === zone.warnTicks + 1) {
      effects.events.push({ type: 'impact', x: zone.x, y: zone.y, radius: zone.radius });
    }
  }
  world.zones = world.zones.filter((zone) => zone.age <= zone.warnTicks + zone.activeTicks);
}

export const hasRoomForUpgradeZone = (world: ArenaState): boolean =>
  world.zones.length < LIMITS.zonesForUpgrades;

export function addPlayerZone(
  world: ArenaState,
  { player, source }: Attacker,
  effect: AreaEffect,
  origin: Vec & { facing: number },
): void {
  if (!hasRoomForUpgradeZone(world) && source !== DAMAGE_SOURCES.special) return;
  // The origin can be outside the arena: a shot can hit or be parried as it crosses a wall.
  const { x, y } = clampToArena(origin, 0);
  world.zones.push({
    type: 'player',
    id: allocateEntityId(world),
    look: effect.look,
    x,
    y,
    facing: origin.facing,
    length: effect.length ?? 0,
    radius: effect.radius,
    age: 0,
    warnTicks: 0,
    activeTicks: effect.ticks,
    player: player.id,
    source,
    effect,
    hitEnemyIds: [],
  });
}

/** Shows where an enemy is about to attack, until the enemy's current `EnemyStep` ends. */
export function addWarningZone(
  world: ArenaState,
  enemy: Enemy,
  look: string,
  { x, y, facing, length, radius }: Capsule,
): void {
  world.zones.push({
    type: 'warning',
    id: allocateEntityId(world),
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

export function removeWarningZones(world: ArenaState, enemy: Enemy): void {
  world.zones = world.zones.filter((zone) => zone.type !== 'warning' || zone.enemy !== enemy.id);
}

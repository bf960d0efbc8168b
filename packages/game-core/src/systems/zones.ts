import { LIMITS, type AreaEffect, type Hazard } from '@void-gladiator/content';
import { nextFraction, offset, type Vec } from '@void-gladiator/shared';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { takeId, type Enemy, type WorldState, type Zone } from '../state/world.ts';
import { insideArena } from './geometry.ts';

export const isActive = (zone: Zone): boolean => zone.age > zone.warnTicks;

export function ageZones({ world, effects }: RunState): void {
  for (const zone of world.zones) {
    zone.age++;
    if (zone.type === 'hazard' && zone.heavy && zone.age === zone.warnTicks + 1) {
      effects.events.push({ type: 'impact', x: zone.x, y: zone.y, radius: zone.radius });
    }
  }
  world.zones = world.zones.filter((zone) => zone.age <= zone.warnTicks + zone.activeTicks);
}

export function openPlayerZone(
  world: WorldState,
  player: Player,
  effect: AreaEffect,
  { x, y, facing }: Vec & { facing: number },
): void {
  if (world.zones.length >= LIMITS.zones) return;
  world.zones.push({
    type: 'player',
    id: takeId(world),
    look: effect.look,
    x,
    y,
    facing,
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

/** Drops a hazard anywhere within `scatter` of a place. */
export function dropHazard(
  { world, random }: RunState,
  hazard: Hazard,
  near: Vec,
  scatter: number,
): void {
  if (world.zones.length >= LIMITS.zones) return;
  const { look, name, radius, warnTicks, activeTicks } = hazard;
  const turns = nextFraction(random.combat);
  const { x, y } = insideArena(
    offset(near, turns, Math.sqrt(nextFraction(random.combat)) * scatter),
    1,
  );
  world.zones.push({
    type: 'hazard',
    id: takeId(world),
    look,
    x,
    y,
    facing: 0,
    length: 0,
    radius,
    age: 0,
    warnTicks,
    activeTicks,
    name,
    heavy: hazard.heavy ?? false,
  });
}

/** A warning is always shown, whatever the limit: without it the attack would be unfair. */
export function showWarning(
  world: WorldState,
  enemy: Enemy,
  { look, length, radius }: Pick<Zone, 'look' | 'length' | 'radius'>,
): void {
  world.zones.push({
    type: 'warning',
    id: takeId(world),
    look,
    x: enemy.x,
    y: enemy.y,
    facing: enemy.facing,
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

// Hazards are zones that show a warning and then hurt or slow players, such as fire, beams and
// nets.
import type { HazardSpec, HazardLinesAttack } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import {
  distance,
  randomFraction,
  offsetPoint,
  turnsToward,
  wrapTurns,
  type Vec,
} from '@void-gladiator/shared';
import {
  findLivingEnemyById,
  allocateEntityId,
  type Capsule,
  type Enemy,
  type HazardZone,
  type ArenaState,
} from '../../state/entities.ts';
import type { RunState } from '../../state/run-state.ts';
import { clampToArena, touchesCapsule } from '../physics/geometry.ts';
import { hasRoomForZone, isZoneActive } from './zones.ts';

const BEAM_LENGTH_UNITS = ARENA_SIZE.width + ARENA_SIZE.height / 4;

type HazardPlacement = Vec &
  Partial<
    Pick<HazardZone, 'facing' | 'length' | 'anchor' | 'farAnchor' | 'turnsPerTick' | 'velocity'>
  >;

/** Whether a hazard hurts. One that slows or pulls does not. */
export const isHarmful = ({ slowsTo, pullsUnitsPerSecond }: HazardSpec): boolean =>
  slowsTo === undefined && pullsUnitsPerSecond === undefined;

const isInArena = ({ zones }: ArenaState, { name }: HazardSpec): boolean =>
  zones.some((zone) => zone.type === 'hazard' && zone.hazard.name === name);

export function addHazard(world: ArenaState, hazard: HazardSpec, placement: HazardPlacement): void {
  if (!hasRoomForZone(world) || (hazard.oneAtATime && isInArena(world, hazard))) return;
  const {
    x,
    y,
    facing = 0,
    length = 0,
    anchor = null,
    farAnchor = null,
    turnsPerTick = 0,
    velocity = null,
  } = placement;
  const { look, radius, warnTicks, activeTicks } = hazard;
  const shape = { x, y, facing, length, radius };
  const life = { age: 0, warnTicks, activeTicks };
  world.zones.push({
    type: 'hazard',
    id: allocateEntityId(world),
    look,
    ...shape,
    ...life,
    hazard,
    anchor,
    farAnchor,
    turnsPerTick,
    velocity,
  });
}

/** Adds a circular hazard at a random point within `scatter` units of `near`. */
export function addHazardNear(
  { world, random }: RunState,
  hazard: HazardSpec,
  near: Vec,
  scatter: number,
): void {
  const turns = randomFraction(random.combat);
  const reach = Math.sqrt(randomFraction(random.combat)) * scatter;
  addHazard(world, hazard, clampToArena(offsetPoint(near, turns, reach), 1));
}

/** Adds hazards along fixed lines of the arena, such as fire along the walls. */
export function addHazardLines(world: ArenaState, { hazard, lines }: HazardLinesAttack): void {
  for (const line of lines) addHazard(world, hazard, line);
}

export function addBeamHazard(
  world: ArenaState,
  hazard: HazardSpec,
  { id, x, y }: Enemy,
  facing: number,
  turnsPerTick: number,
): void {
  addHazard(world, hazard, {
    x,
    y,
    facing: wrapTurns(facing),
    length: BEAM_LENGTH_UNITS,
    anchor: id,
    turnsPerTick,
  });
}

/**
 * Joins two enemies of the same kind with a beam. Only the older enemy adds the beam, to avoid a
 * duplicate.
 */
export function addBeamBetweenPair(world: ArenaState, hazard: HazardSpec, enemy: Enemy): void {
  const other = world.enemies.find(({ kind, id }) => kind === enemy.kind && id > enemy.id);
  if (other)
    addHazard(world, hazard, { x: enemy.x, y: enemy.y, anchor: enemy.id, farAnchor: other.id });
}

/** Removes the beams that start from this enemy. */
export function removeAnchoredHazards(world: ArenaState, { id }: Enemy): void {
  world.zones = world.zones.filter((zone) => zone.type !== 'hazard' || zone.anchor !== id);
}

/**
 * Moves and rotates each beam with the enemies that it is attached to, and ends it if one has died.
 */
export function moveAnchoredHazards(world: ArenaState, timeScale: number): void {
  for (const zone of world.zones) {
    if (zone.type !== 'hazard' || zone.anchor === null) continue;
    const from = findLivingEnemyById(world, zone.anchor);
    const to = zone.farAnchor === null ? from : findLivingEnemyById(world, zone.farAnchor);
    if (!from || !to) {
      zone.age = Infinity;
      continue;
    }
    zone.x = from.x;
    zone.y = from.y;
    if (to !== from) {
      zone.facing = turnsToward(from, to);
      zone.length = distance(from, to);
    } else if (isZoneActive(zone))
      zone.facing = wrapTurns(zone.facing + zone.turnsPerTick * timeScale);
  }
}

export const slowFactorAt = (zone: Capsule, slowsTo: number, point: Vec): number =>
  touchesCapsule(zone, point, 0) ? slowsTo : 1;

/** Returns the speed multiplier from the slowing hazards at a point, or 1 if there are none. */
export function hazardSlowFactor({ zones }: ArenaState, point: Vec): number {
  let share = 1;
  for (const zone of zones) {
    if (zone.type !== 'hazard' || !zone.hazard.slowsTo) continue;
    if (isZoneActive(zone)) share = Math.min(share, slowFactorAt(zone, zone.hazard.slowsTo, point));
  }
  return share;
}

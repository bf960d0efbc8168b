import type { Hazard, Strips } from '@void-gladiator/content';
import { ARENA } from '@void-gladiator/protocol';
import {
  distance,
  nextFraction,
  offset,
  turnsToward,
  wrapTurns,
  type Vec,
} from '@void-gladiator/shared';
import type { RunState } from '../state/run-state.ts';
import {
  enemyWithId,
  takeId,
  type Enemy,
  type HazardZone,
  type WorldState,
} from '../state/world.ts';
import { insideArena, touchesStrip } from './geometry.ts';
import { hasRoomForZone, isActive } from './zones.ts';

const ACROSS_ARENA = ARENA.width + ARENA.height / 4;

type Placing = Vec &
  Partial<Pick<HazardZone, 'facing' | 'length' | 'anchor' | 'bond' | 'turnsPerTick'>>;

function openHazard(world: WorldState, hazard: Hazard, placing: Placing): void {
  if (!hasRoomForZone(world)) return;
  const { x, y, facing = 0, length = 0, anchor = null, bond = null, turnsPerTick = 0 } = placing;
  const { look, radius, warnTicks, activeTicks } = hazard;
  const shape = { x, y, facing, length, radius };
  const life = { age: 0, warnTicks, activeTicks };
  world.zones.push({
    type: 'hazard',
    id: takeId(world),
    look,
    ...shape,
    ...life,
    hazard,
    anchor,
    bond,
    turnsPerTick,
  });
}

/** Drops a circle anywhere within `scatter` of a place. */
export function dropHazard(
  { world, random }: RunState,
  hazard: Hazard,
  near: Vec,
  scatter: number,
): void {
  const turns = nextFraction(random.combat);
  const reach = Math.sqrt(nextFraction(random.combat)) * scatter;
  openHazard(world, hazard, insideArena(offset(near, turns, reach), 1));
}

export function layStrips(world: WorldState, { hazard, lines }: Strips): void {
  for (const line of lines) openHazard(world, hazard, line);
}

export function castBeam(
  world: WorldState,
  hazard: Hazard,
  { id, x, y }: Enemy,
  facing: number,
  turnsPerTick: number,
): void {
  openHazard(world, hazard, {
    x,
    y,
    facing: wrapTurns(facing),
    length: ACROSS_ARENA,
    anchor: id,
    turnsPerTick,
  });
}

/** Of two enemies of a kind, the older makes the bond, so that there is only one. */
export function castBond(world: WorldState, hazard: Hazard, enemy: Enemy): void {
  const other = world.enemies.find(({ kind, id }) => kind === enemy.kind && id > enemy.id);
  if (other)
    openHazard(world, hazard, { x: enemy.x, y: enemy.y, anchor: enemy.id, bond: other.id });
}

export function endHazardsOf(world: WorldState, { id }: Enemy): void {
  world.zones = world.zones.filter((zone) => zone.type !== 'hazard' || zone.anchor !== id);
}

/** Keeps each anchored hazard on its enemies, and ends it with them. */
export function carryHazards(world: WorldState, pace: number): void {
  for (const zone of world.zones) {
    if (zone.type !== 'hazard' || zone.anchor === null) continue;
    const from = enemyWithId(world, zone.anchor);
    const to = zone.bond === null ? from : enemyWithId(world, zone.bond);
    if (!from || !to) {
      zone.age = Infinity;
      continue;
    }
    zone.x = from.x;
    zone.y = from.y;
    if (to !== from) {
      zone.facing = turnsToward(from, to);
      zone.length = distance(from, to);
    } else if (isActive(zone)) zone.facing = wrapTurns(zone.facing + zone.turnsPerTick * pace);
  }
}

/** What the fields under a gladiator multiply their speed by. */
export function footing({ zones }: WorldState, point: Vec): number {
  let share = 1;
  for (const zone of zones) {
    if (zone.type !== 'hazard' || !zone.hazard.slowsTo) continue;
    if (isActive(zone) && touchesStrip(zone, point, 0))
      share = Math.min(share, zone.hazard.slowsTo);
  }
  return share;
}

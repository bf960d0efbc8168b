import {
  ENEMY,
  getEnemyKind,
  isEliteOrBoss,
  LIMITS,
  WAVE,
  type EnemyAttack,
} from '@void-gladiator/content';
import {
  distance,
  randomBetween,
  randomFraction,
  offsetPoint,
  turnsToVector,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import { getCoopScaling } from '../../state/coop.ts';
import { allocateEntityId, type Enemy, type SpawnMarker } from '../../state/entities.ts';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { isAliveAndPresent } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { ARENA_CENTRE, clampToArena, findNearest } from '../physics/geometry.ts';

type SpawnRequest = Pick<SpawnMarker, 'x' | 'y' | 'enemy' | 'summoned'>;

/** Returns how many more enemies fit under the arena's limit. Spawn markers count as enemies. */
export const countFreeEnemySlots = ({ world }: RunState): number =>
  LIMITS.enemies - world.enemies.length - world.markers.length;

/** Shows where an enemy will appear. The position is moved if it is too close to a player. */
export function addSpawnMarker(state: RunState, spawn: SpawnRequest): void {
  if (countFreeEnemySlots(state) <= 0) return;
  const { x, y } = findSpotAwayFromPlayers(state, spawn, getEnemyKind(spawn.enemy).radius);
  state.world.markers.push({
    ...spawn,
    x,
    y,
    id: allocateEntityId(state.world),
    ticksLeft: WAVE.markerTicks,
  });
}

/** Counts each spawn marker down, and replaces it with its enemy at 0. */
export function updateSpawnMarkers(state: RunState): void {
  state.world.markers = state.world.markers.filter((marker) => {
    if (--marker.ticksLeft === 0) spawnEnemy(state, marker);
    return marker.ticksLeft > 0;
  });
}

/**
 * Adds an enemy. It keeps its spawn marker's id, so that a reader of the View can match the two.
 */
export function spawnEnemy(
  state: RunState,
  { id, x, y, enemy: kind, summoned }: SpawnRequest & { id: number },
): Enemy {
  const { entranceTicks, partOf, tail } = getEnemyKind(kind);
  const health = scaledHealthOf(state, kind);
  const { combat } = state.random;
  const enemy: Enemy = {
    id,
    kind,
    x,
    y,
    vx: 0,
    vy: 0,
    health,
    maxHealth: health,
    facing: turnsToward(
      { x, y },
      findNearest({ x, y }, state.players, isAliveAndPresent) ?? ARENA_CENTRE,
    ),
    heading: randomFraction(combat),
    sideBias: randomBetween(combat, -1, 1),
    push: { x: 0, y: 0 },
    entranceTicks,
    phase: 0,
    step: 0,
    stepTicks: 0,
    stepLength: 0,
    burns: [],
    summoned,
    stunTicks: 0,
    teleportTarget: null,
    tailLink: null,
    wardedBy: null,
  };
  state.world.enemies.push(enemy);
  if (!partOf) state.effects.events.push({ type: 'spawn', x, y, look: kind });
  if (!partOf && !state.tally.met.includes(kind)) state.tally.met.push(kind);
  if (tail) spawnTail(state, enemy, tail.enemy, tail.count);
  return enemy;
}

/**
 * Spawns `count` enemies at the parent's position, pushed apart sideways from the parent's facing.
 */
export function splitEnemy(state: RunState, parent: Enemy, kind: string, count: number): void {
  for (let i = 0; i < count && countFreeEnemySlots(state) > 0; i++) {
    const child = spawnChild(state, parent, kind);
    child.push = turnsToVector(parent.facing + 0.25 + i / count, ENEMY.splitKnockback);
  }
}

/** Spawns enemies evenly around their owner. */
export function growParts(
  state: RunState,
  owner: Enemy,
  { enemy: kind, count, range }: Extract<EnemyAttack, { type: 'grow' }>,
): void {
  for (let i = 0; i < count && countFreeEnemySlots(state) > 0; i++) {
    const point = offsetPoint(owner, owner.facing + (i + 0.5) / count, range);
    spawnChild(state, { ...owner, ...clampToArena(point, getEnemyKind(kind).radius) }, kind);
  }
}

function spawnTail(state: RunState, head: Enemy, kind: string, count: number): void {
  let leader = head;
  for (let i = 0; i < count && countFreeEnemySlots(state) > 0; i++) {
    const piece = spawnChild(state, head, kind);
    piece.tailLink = { head: head.id, leader: leader.id };
    leader = piece;
  }
}

const spawnChild = (state: RunState, { x, y, summoned }: Enemy, enemy: string): Enemy =>
  spawnEnemy(state, { id: allocateEntityId(state.world), x, y, enemy, summoned });

function scaledHealthOf(state: RunState, kind: string): number {
  // The parts of a boss grow stronger as the boss does.
  const rank = isEliteOrBoss(getEnemyKind(kind).partOf ?? kind) ? 'eliteOrBoss' : 'common';
  const healthScale =
    currentWaveSpec(state).healthScale[rank] * getCoopScaling(state.options).health[rank];
  return Math.round(getEnemyKind(kind).health * healthScale * activeModifiers(state).enemyHealth);
}

/** Searches ever wider circles around `wanted`, starting on the side away from the first player. */
function findSpotAwayFromPlayers({ players }: RunState, wanted: Vec, radius: number): Vec {
  const activePlayers = players.filter(isAliveAndPresent);
  const away = activePlayers[0] ? turnsToward(activePlayers[0], wanted) : 0;
  for (let reach = 0; reach <= 60; reach += 3) {
    for (let eighth = 0; eighth < 8; eighth++) {
      const point = clampToArena(offsetPoint(wanted, away + eighth / 8, reach), radius + 1);
      if (activePlayers.every((player) => distance(player, point) >= WAVE.spawnClearance + radius))
        return point;
    }
  }
  return clampToArena(wanted, radius + 1);
}

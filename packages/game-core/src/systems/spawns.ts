import { ENEMY, enemyKind, isChampion, LIMITS, WAVE } from '@void-gladiator/content';
import {
  distance,
  nextBetween,
  nextFraction,
  offset,
  polar,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import { lawOf, stageOf } from '../state/law.ts';
import { partyScaleOf } from '../state/party.ts';
import { isStanding } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { takeId, type Enemy, type Marker } from '../state/world.ts';
import { CENTRE, insideArena, nearest } from './geometry.ts';

type Spawn = Pick<Marker, 'x' | 'y' | 'enemy' | 'summoned'>;

export const roomForEnemies = ({ world }: RunState): number =>
  LIMITS.enemies - world.enemies.length - world.markers.length;

/** Shows where an enemy will appear: at the place asked for, unless that is beside a player. */
export function markSpawn(state: RunState, spawn: Spawn): void {
  if (roomForEnemies(state) <= 0) return;
  const { x, y } = clearOfPlayers(state, spawn, enemyKind(spawn.enemy).radius);
  state.world.markers.push({
    ...spawn,
    x,
    y,
    id: takeId(state.world),
    ticksLeft: WAVE.markerTicks,
  });
}

export function hatchMarkers(state: RunState): void {
  state.world.markers = state.world.markers.filter((marker) => {
    if (--marker.ticksLeft === 0) spawnEnemy(state, marker);
    return marker.ticksLeft > 0;
  });
}

/** The enemy keeps its marker's id, so that a View can tell how long it has been coming. */
export function spawnEnemy(
  state: RunState,
  { id, x, y, enemy: kind, summoned }: Spawn & { id: number },
): Enemy {
  const { entranceTicks, partOf, tail } = enemyKind(kind);
  const health = healthOf(state, kind);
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
    facing: turnsToward({ x, y }, nearest({ x, y }, state.players, isStanding) ?? CENTRE),
    heading: nextFraction(combat),
    bent: nextBetween(combat, -1, 1),
    push: { x: 0, y: 0 },
    entranceTicks,
    phase: 0,
    step: 0,
    stepTicks: 0,
    stepLength: 0,
    burn: null,
    summoned,
    stunTicks: 0,
    mark: null,
    link: null,
    wardedBy: null,
  };
  state.world.enemies.push(enemy);
  if (!partOf) state.effects.events.push({ type: 'spawn', x, y, look: kind });
  if (!partOf && !state.tally.met.includes(kind)) state.tally.met.push(kind);
  if (tail) growTail(state, enemy, tail.enemy, tail.count);
  return enemy;
}

/** The children are thrown apart, across the way that their parent faced. */
export function splitEnemy(state: RunState, parent: Enemy, kind: string, count: number): void {
  for (let i = 0; i < count && roomForEnemies(state) > 0; i++) {
    const child = spawnBeside(state, parent, kind);
    child.push = polar(parent.facing + 0.25 + i / count, ENEMY.splitThrow);
  }
}

function growTail(state: RunState, head: Enemy, kind: string, count: number): void {
  let leader = head;
  for (let i = 0; i < count && roomForEnemies(state) > 0; i++) {
    const piece = spawnBeside(state, head, kind);
    piece.link = { head: head.id, leader: leader.id };
    leader = piece;
  }
}

const spawnBeside = (state: RunState, { x, y, summoned }: Enemy, enemy: string): Enemy =>
  spawnEnemy(state, { id: takeId(state.world), x, y, enemy, summoned });

function healthOf(state: RunState, kind: string): number {
  const rank = isChampion(kind) ? 'champion' : 'common';
  const toughness = stageOf(state).toughness[rank] * partyScaleOf(state.options).health[rank];
  return Math.round(enemyKind(kind).health * toughness * lawOf(state).enemyHealth);
}

/** Tries wider and wider circles round the place, starting on the side away from the players. */
function clearOfPlayers({ players }: RunState, wanted: Vec, radius: number): Vec {
  const standing = players.filter(isStanding);
  const away = standing[0] ? turnsToward(standing[0], wanted) : 0;
  for (let reach = 0; reach <= 60; reach += 3) {
    for (let eighth = 0; eighth < 8; eighth++) {
      const point = insideArena(offset(wanted, away + eighth / 8, reach), radius + 1);
      if (standing.every((player) => distance(player, point) >= WAVE.spawnClearance + radius))
        return point;
    }
  }
  return insideArena(wanted, radius + 1);
}

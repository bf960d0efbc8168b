import { enemyKind, LIMITS, WAVE } from '@void-gladiator/content';
import {
  distance,
  nextBetween,
  nextFraction,
  offset,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import { isStanding } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { takeId, type Enemy, type Marker } from '../state/world.ts';
import { insideArena } from './geometry.ts';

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
  const { health, entranceTicks } = enemyKind(kind);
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
    facing: 0,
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
  };
  state.world.enemies.push(enemy);
  state.effects.events.push({ type: 'spawn', x, y, look: kind });
  return enemy;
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

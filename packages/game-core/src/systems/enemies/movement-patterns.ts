// Computes an enemy's move in one tick for each movement pattern: chase, circle, charge and so on.
import { ENEMY, type EnemyMovement } from '@void-gladiator/content';
import {
  clamp,
  distance,
  offsetPoint,
  turnsToVector,
  subtract,
  vectorToTurns,
  turnsToward,
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import { findLivingEnemyById, type Enemy, type ArenaState } from '../../state/entities.ts';
import type { Player } from '../../state/player.ts';
import {
  predictPosition,
  ARENA_CENTRE,
  findNearest,
  pointNearWall,
  toPerTickRate,
  ZERO_VECTOR,
} from '../physics/geometry.ts';
import { findOwner } from './find-owner.ts';

/** How far ahead, as a fraction of a lap, an enemy steers while it circles the arena's walls. */
const LAP_LOOKAHEAD_TURNS = 0.03;

export interface EnemySpeedFactors {
  /**
   * The speed multiplier from the wave, the difficulty and the edicts. A charge ignores it, because
   * the charge's length was already shown as a warning.
   */
  base: number;
  /**
   * The speed multiplier for a wave's last surviving enemies. Above 1, they also move closer to the
   * player.
   */
  stragglerBoost: number;
}

export function computeEnemyMove(
  world: ArenaState,
  enemy: Enemy,
  move: EnemyMovement,
  target: Player,
  { base, stragglerBoost }: EnemySpeedFactors,
): Vec {
  if (move.type === 'hold' || move.type === 'blink') return ZERO_VECTOR;
  if (move.type === 'follow') return followLeader(world, enemy, move.gap);
  const speed = toPerTickRate(move.unitsPerSecond) * base * stragglerBoost;
  switch (move.type) {
    case 'chase':
      return chase(enemy, target, move.flankTurns / stragglerBoost, speed);
    case 'circle':
      return circle(enemy, target, move.range / stragglerBoost, speed);
    case 'evade':
      return sidestep(world, enemy, move.notice, speed) ?? circle(enemy, target, move.range, speed);
    case 'drift':
      return stragglerBoost > 1
        ? chase(enemy, target, 0, speed)
        : turnsToVector(enemy.heading, speed);
    case 'charge':
      return turnsToVector(enemy.facing, toPerTickRate(move.unitsPerSecond));
    case 'advance':
      return turnsToVector(enemy.facing, speed);
    case 'lap':
      return lapArena(enemy, speed);
    case 'orbit':
      return orbit(enemy, findOwner(world, enemy) ?? target, move.range, speed);
    case 'centre':
      return withLength(
        subtract(ARENA_CENTRE, enemy),
        Math.min(speed, distance(ARENA_CENTRE, enemy)),
      );
  }
}

/**
 * Enemies with a positive `sideBias` (a random bias from -1 to 1) aim ahead of the player, so that
 * running in circles cannot escape a swarm.
 */
function chase(enemy: Enemy, target: Player, flankTurns: number, speed: number): Vec {
  const gap = distance(enemy, target);
  const goal =
    enemy.sideBias > 0 && flankTurns > 0
      ? predictPosition(target, gap * enemy.sideBias * ENEMY.leadTicksPerUnit)
      : target;
  const bend = enemy.sideBias * flankTurns * Math.min(1, gap / ENEMY.flankDistance);
  return turnsToVector(turnsToward(enemy, goal) + bend, speed);
}

function circle(enemy: Enemy, target: Player, range: number, speed: number): Vec {
  const tooFar = clamp((distance(enemy, target) - range) / 5, -1, 1);
  const side = enemy.sideBias < 0 ? -1 : 1;
  return turnsToVector(turnsToward(enemy, target) + side * 0.25 * (1 - tooFar), speed);
}

/**
 * Returns a move out of the path of the nearest approaching player shot, or `null` if none is near.
 */
function sidestep(
  world: ArenaState,
  enemy: Enemy,
  noticeDistance: number,
  speed: number,
): Vec | null {
  const threat = findNearest(enemy, world.shots, (shot, gap) => {
    const closing = (enemy.x - shot.x) * shot.vx + (enemy.y - shot.y) * shot.vy > 0;
    return shot.side === 'player' && gap < noticeDistance && closing;
  });
  if (!threat) return null;
  const across = { x: -threat.vy, y: threat.vx };
  const side = (enemy.x - threat.x) * across.x + (enemy.y - threat.y) * across.y < 0 ? -1 : 1;
  return withLength(across, side * speed * ENEMY.dodgeSpeedScale);
}

function orbit(enemy: Enemy, centre: Vec, range: number, speed: number): Vec {
  const turns = turnsToward(centre, enemy) + speed / (2 * Math.PI * range);
  return withLength(subtract(offsetPoint(centre, turns, range), enemy), speed);
}

function lapArena(enemy: Enemy, speed: number): Vec {
  const turns = vectorToTurns({
    x: (enemy.x - ARENA_CENTRE.x) / ARENA_CENTRE.x,
    y: (enemy.y - ARENA_CENTRE.y) / ARENA_CENTRE.y,
  });
  return withLength(subtract(pointNearWall(turns + LAP_LOOKAHEAD_TURNS), enemy), speed);
}

function followLeader(world: ArenaState, enemy: Enemy, gap: number): Vec {
  const leader = findLivingEnemyById(world, enemy.tailLink?.leader ?? null) ?? enemy;
  return withLength(subtract(leader, enemy), Math.max(0, distance(leader, enemy) - gap));
}

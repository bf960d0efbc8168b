// How far, and which way, each kind of movement takes an enemy in one tick.
import { ENEMY, type Movement } from '@void-gladiator/content';
import {
  clamp,
  distance,
  polar,
  subtract,
  turnsOf,
  turnsToward,
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import type { Player } from '../state/player.ts';
import { enemyWithId, type Enemy, type WorldState } from '../state/world.ts';
import { ahead, CENTRE, nearest, onRim, perTick, STILL } from './geometry.ts';

/** How far round the wall a lapping enemy looks. */
const LAP_LOOK_TURNS = 0.03;

export interface Pace {
  /** From the wave, the difficulty and the edicts. It does not lengthen a charge, whose lane has been shown. */
  law: number;
  /** Above 1 for stragglers, which also close in. */
  haste: number;
}

export function strideOf(
  world: WorldState,
  enemy: Enemy,
  move: Movement,
  prey: Player,
  { law, haste }: Pace,
): Vec {
  if (move.type === 'hold' || move.type === 'blink') return STILL;
  if (move.type === 'follow') return follow(world, enemy, move.gap);
  const speed = perTick(move.unitsPerSecond) * law * haste;
  switch (move.type) {
    case 'chase':
      return chase(enemy, prey, move.flankTurns / haste, speed);
    case 'circle':
      return circle(enemy, prey, move.range / haste, speed);
    case 'evade':
      return sidestep(world, enemy, move.notice, speed) ?? circle(enemy, prey, move.range, speed);
    case 'drift':
      return haste > 1 ? chase(enemy, prey, 0, speed) : polar(enemy.heading, speed);
    case 'charge':
      return polar(enemy.facing, perTick(move.unitsPerSecond));
    case 'advance':
      return polar(enemy.facing, speed);
    case 'lap':
      return lap(enemy, speed);
    case 'centre':
      return withLength(subtract(CENTRE, enemy), Math.min(speed, distance(CENTRE, enemy)));
  }
}

/** Those that bend one way also cut the prey off, so that running laps does not shake a swarm. */
function chase(enemy: Enemy, prey: Player, flankTurns: number, speed: number): Vec {
  const gap = distance(enemy, prey);
  const goal =
    enemy.bent > 0 && flankTurns > 0
      ? ahead(prey, gap * enemy.bent * ENEMY.leadTicksPerUnit)
      : prey;
  const bend = enemy.bent * flankTurns * Math.min(1, gap / ENEMY.flankDistance);
  return polar(turnsToward(enemy, goal) + bend, speed);
}

function circle(enemy: Enemy, prey: Player, range: number, speed: number): Vec {
  const tooFar = clamp((distance(enemy, prey) - range) / 5, -1, 1);
  const side = enemy.bent < 0 ? -1 : 1;
  return polar(turnsToward(enemy, prey) + side * 0.25 * (1 - tooFar), speed);
}

function sidestep(world: WorldState, enemy: Enemy, notice: number, speed: number): Vec | null {
  const threat = nearest(enemy, world.shots, (shot, gap) => {
    const closing = (enemy.x - shot.x) * shot.vx + (enemy.y - shot.y) * shot.vy > 0;
    return shot.side === 'player' && gap < notice && closing;
  });
  if (!threat) return null;
  const across = { x: -threat.vy, y: threat.vx };
  const side = (enemy.x - threat.x) * across.x + (enemy.y - threat.y) * across.y < 0 ? -1 : 1;
  return withLength(across, side * speed * ENEMY.sidestepPace);
}

function lap(enemy: Enemy, speed: number): Vec {
  const turns = turnsOf({ x: (enemy.x - CENTRE.x) / CENTRE.x, y: (enemy.y - CENTRE.y) / CENTRE.y });
  return withLength(subtract(onRim(turns + LAP_LOOK_TURNS), enemy), speed);
}

function follow(world: WorldState, enemy: Enemy, gap: number): Vec {
  const leader = enemyWithId(world, enemy.link?.leader ?? null) ?? enemy;
  return withLength(subtract(leader, enemy), Math.max(0, distance(leader, enemy) - gap));
}

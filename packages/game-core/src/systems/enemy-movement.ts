import { ENEMY, enemyKind, isChampion, WAVE, type Movement } from '@void-gladiator/content';
import {
  add,
  clamp,
  distance,
  magnitude,
  polar,
  scale,
  subtract,
  turnsOf,
  turnsToward,
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy, WorldState } from '../state/world.ts';
import { preyOf, stepOf } from './enemy-routine.ts';
import { ahead, CENTRE, nearest, perTick, travel } from './geometry.ts';

const STILL: Readonly<Vec> = { x: 0, y: 0 };

export function moveEnemies(state: RunState): void {
  const haste = hasteOf(state);
  for (const enemy of state.world.enemies) {
    const prey = preyOf(state, enemy);
    const { move, pose } = stepOf(enemy);
    const stride =
      prey && enemy.entranceTicks === 0 ? strideOf(state.world, enemy, move, prey, haste) : STILL;
    // Nothing shifts an enemy that has shown where it will strike: its warning must stay true.
    const shift = pose ? STILL : add(scale(enemy.push, ENEMY.pushPace), jostle(state.world, enemy));
    const wanted = add(stride, shift);
    travel(enemy, wanted, enemyKind(enemy.kind).radius);
    enemy.push =
      magnitude(enemy.push) < 0.05 ? { x: 0, y: 0 } : scale(enemy.push, 1 - ENEMY.pushPace);
    meetWall(enemy, move, wanted);
  }
}

/** Throws an enemy `units` along a direction, less for a heavy one. */
export function knockBack(enemy: Enemy, along: Vec, units: number): void {
  enemy.push = add(enemy.push, withLength(along, units / enemyKind(enemy.kind).weight));
}

/** Stragglers speed up, so that no wave can stall. Elites and bosses keep their own time. */
function hasteOf({ wave, world }: RunState): number {
  if (world.enemies.some((enemy) => isChampion(enemy.kind))) return 1;
  return clamp(1 + (wave.overtimeTicks - WAVE.patienceTicks) * WAVE.hastePerTick, 1, WAVE.maxHaste);
}

function strideOf(
  world: WorldState,
  enemy: Enemy,
  move: Movement,
  prey: Player,
  haste: number,
): Vec {
  if (move.type === 'hold') return STILL;
  const speed = perTick(move.unitsPerSecond) * haste;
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

function jostle({ enemies }: WorldState, enemy: Enemy): Vec {
  const { radius, weight } = enemyKind(enemy.kind);
  let away: Vec = STILL;
  for (const other of enemies) {
    if (other === enemy) continue;
    const overlap =
      radius + enemyKind(other.kind).radius + ENEMY.elbowRoom - distance(enemy, other);
    if (overlap > 0) away = add(away, withLength(subtract(enemy, other), overlap));
  }
  return withLength(away, Math.min(magnitude(away), 1) * (0.25 / weight));
}

function meetWall(enemy: Enemy, move: Movement, wanted: Vec): void {
  const stoppedX = Math.abs(enemy.vx - wanted.x) > 1e-9;
  const stoppedY = Math.abs(enemy.vy - wanted.y) > 1e-9;
  if (!stoppedX && !stoppedY) return;
  if (move.type === 'charge') enemy.stepLength = 0;
  if (move.type === 'circle' || move.type === 'evade') {
    // Sidle on along the wall, the way that leads back to open floor.
    const toCentre = subtract(CENTRE, enemy);
    const facing = polar(enemy.facing, 1);
    enemy.bent =
      Math.abs(enemy.bent) * (facing.x * toCentre.y - facing.y * toCentre.x < 0 ? -1 : 1);
  }
  if (move.type === 'drift') {
    enemy.heading = turnsOf({
      x: stoppedX ? -wanted.x : wanted.x,
      y: stoppedY ? -wanted.y : wanted.y,
    });
  }
}

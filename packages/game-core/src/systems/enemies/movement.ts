import {
  ENEMY,
  getEnemyKind,
  isEliteOrBoss,
  WAVE,
  type EnemyMovement,
} from '@void-gladiator/content';
import {
  add,
  clamp,
  hypot,
  turnsToVector,
  subtract,
  vectorToTurns,
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import type { RunState } from '../../state/run-state.ts';
import {
  ARENA_CENTRE,
  shortenMoveAtWalls,
  ZERO_VECTOR,
  moveWithinArena,
} from '../physics/geometry.ts';
import { fixturesOf, pushOutOfPillars } from '../physics/pillars.ts';
import { createSpatialGrid, type SpatialGrid } from '../physics/spatial-grid.ts';
import { findNearestPlayer, currentAiStep } from './ai.ts';
import { crashIntoPillar } from './crash.ts';
import { computeEnemyMove, type EnemySpeedFactors } from './movement-patterns.ts';
import { enemyTimeScale } from './slow-motion.ts';

export function moveEnemies(state: RunState): void {
  const speedFactors = {
    base: activeModifiers(state).enemySpeed * currentWaveSpec(state).speedScale,
    stragglerBoost: stragglerSpeedup(state),
  };
  const { enemies } = state.world;
  const grid = createSpatialGrid(enemies, (enemy) => getEnemyKind(enemy.kind).radius);
  enemies.forEach((enemy, index) => {
    if (currentAiStep(enemy).move.type === 'blink')
      Object.assign(enemy, enemy.teleportTarget, { vx: 0, vy: 0 });
    else moveEnemy(state, enemy, speedFactors, grid);
    grid.updateItem(index);
  });
}

function moveEnemy(
  state: RunState,
  enemy: Enemy,
  speedFactors: EnemySpeedFactors,
  grid: SpatialGrid<Enemy>,
): void {
  const { world } = state;
  const { move, pose } = currentAiStep(enemy);
  const { radius } = getEnemyKind(enemy.kind);
  const target =
    enemy.entranceTicks === 0 && enemy.stunTicks === 0 ? findNearestPlayer(state, enemy) : null;
  const ownMove = target ? computeEnemyMove(world, enemy, move, target, speedFactors) : ZERO_VECTOR;
  // An enemy that is winding up or striking is never pushed, so that its warning stays accurate.
  const isFixed = (pose && enemy.stunTicks === 0) || enemy.tailLink;
  const timeScale = enemy.tailLink ? 1 : enemyTimeScale(world);
  const wanted = { x: ownMove.x * timeScale, y: ownMove.y * timeScale };
  if (!isFixed) {
    const separation = separationPush(grid, enemy);
    wanted.x += enemy.push.x * ENEMY.knockbackRate + separation.x;
    wanted.y += enemy.push.y * ENEMY.knockbackRate + separation.y;
  }
  moveWithinArena(
    enemy,
    move.type === 'charge' ? shortenMoveAtWalls(enemy, wanted, radius) : wanted,
    radius,
  );
  fadeKnockback(enemy.push);
  reactToWall(enemy, move, wanted);
  if (move.type === 'charge') crashIntoPillar(state, enemy);
  // A charging enemy ignores pillars so as to follow its warning. Elites and bosses always ignore
  // pillars.
  if (!isFixed && !isEliteOrBoss(enemy.kind)) pushOutOfPillars(fixturesOf(state), enemy, radius);
}

function fadeKnockback(push: Vec): void {
  if (push.x === 0 && push.y === 0) return;
  const kept = hypot(push.x, push.y) < 0.05 ? 0 : 1 - ENEMY.knockbackRate;
  push.x *= kept;
  push.y *= kept;
}

/** Pushes an enemy in the direction `along`, by `units` divided by its weight. */
export function knockBack(enemy: Enemy, along: Vec, units: number): void {
  enemy.push = add(enemy.push, withLength(along, units / getEnemyKind(enemy.kind).weight));
}

/**
 * Returns a speed multiplier that grows when a wave's last enemies survive for long, so that no
 * wave can stall. It is 1 while an elite or boss is alive.
 */
function stragglerSpeedup({ wave, world }: RunState): number {
  if (world.enemies.some((enemy) => isEliteOrBoss(enemy.kind))) return 1;
  return clamp(
    1 + (wave.overtimeTicks - WAVE.stragglerDelayTicks) * WAVE.stragglerSpeedupPerTick,
    1,
    WAVE.maxStragglerSpeedup,
  );
}

/** Returns a small push away from neighbouring enemies, so that a crowd spreads out. */
function separationPush(grid: SpatialGrid<Enemy>, enemy: Enemy): Vec {
  const { radius, weight } = getEnemyKind(enemy.kind);
  let awayX = 0;
  let awayY = 0;
  for (const other of grid.near(enemy.x, enemy.y, radius + ENEMY.separationGap)) {
    if (other === enemy || other.tailLink) continue;
    const dx = enemy.x - other.x;
    const dy = enemy.y - other.y;
    const gap = hypot(dx, dy);
    const overlap = radius + getEnemyKind(other.kind).radius + ENEMY.separationGap - gap;
    if (overlap <= 0 || gap === 0) continue;
    awayX += dx * (overlap / gap);
    awayY += dy * (overlap / gap);
  }
  const length = hypot(awayX, awayY);
  if (length === 0) return ZERO_VECTOR;
  const factor = (Math.min(length, 1) * (0.25 / weight)) / length;
  return { x: awayX * factor, y: awayY * factor };
}

function reactToWall(enemy: Enemy, move: EnemyMovement, wanted: Vec): void {
  const stoppedX = Math.abs(enemy.vx - wanted.x) > 1e-9;
  const stoppedY = Math.abs(enemy.vy - wanted.y) > 1e-9;
  if (!stoppedX && !stoppedY) return;
  if (move.type === 'charge') enemy.stepLength = 0;
  if (move.type === 'circle' || move.type === 'evade') {
    // Continue along the wall, in the direction that leads back toward the centre.
    const toCentre = subtract(ARENA_CENTRE, enemy);
    const facing = turnsToVector(enemy.facing, 1);
    enemy.sideBias =
      Math.abs(enemy.sideBias) * (facing.x * toCentre.y - facing.y * toCentre.x < 0 ? -1 : 1);
  }
  if (move.type === 'drift') {
    enemy.heading = vectorToTurns({
      x: stoppedX ? -wanted.x : wanted.x,
      y: stoppedY ? -wanted.y : wanted.y,
    });
  }
}

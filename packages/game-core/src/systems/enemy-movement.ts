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
  withLength,
  type Vec,
} from '@void-gladiator/shared';
import { lawOf, stageOf } from '../state/law.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy } from '../state/world.ts';
import { preyOf, stepOf } from './enemy-routine.ts';
import { strideOf, type Pace } from './enemy-strides.ts';
import { CENTRE, shortOfWalls, STILL, travel } from './geometry.ts';
import { createGrid, type Grid } from './grid.ts';
import { keepOffPillars } from './pillars.ts';
import { enemyPace } from './stillness.ts';

export function moveEnemies(state: RunState): void {
  const pace = { law: lawOf(state).enemySpeed * stageOf(state).pace, haste: hasteOf(state) };
  const { enemies } = state.world;
  const crowd = createGrid(enemies, (enemy) => enemyKind(enemy.kind).radius);
  enemies.forEach((enemy, index) => {
    if (stepOf(enemy).move.type === 'blink') Object.assign(enemy, enemy.mark, { vx: 0, vy: 0 });
    else moveEnemy(state, enemy, pace, crowd);
    crowd.follow(index);
  });
}

function moveEnemy(state: RunState, enemy: Enemy, pace: Pace, crowd: Grid<Enemy>): void {
  const { world } = state;
  const { move, pose } = stepOf(enemy);
  const { radius } = enemyKind(enemy.kind);
  const prey = enemy.entranceTicks === 0 && enemy.stunTicks === 0 ? preyOf(state, enemy) : null;
  const stride = prey ? strideOf(world, enemy, move, prey, pace) : STILL;
  // Nothing shifts an enemy that has shown where it will strike: its warning must stay true.
  const isFixed = (pose && enemy.stunTicks === 0) || enemy.link;
  const shift = isFixed ? STILL : add(scale(enemy.push, ENEMY.pushPace), jostle(crowd, enemy));
  const wanted = add(enemy.link ? stride : scale(stride, enemyPace(world)), shift);
  travel(enemy, move.type === 'charge' ? shortOfWalls(enemy, wanted, radius) : wanted, radius);
  enemy.push =
    magnitude(enemy.push) < 0.05 ? { x: 0, y: 0 } : scale(enemy.push, 1 - ENEMY.pushPace);
  meetWall(enemy, move, wanted);
  // A charge leaps a pillar, so as to keep to its lane, and champions fly over them.
  if (!isFixed && !isChampion(enemy.kind)) keepOffPillars(state, enemy, radius);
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

function jostle(crowd: Grid<Enemy>, enemy: Enemy): Vec {
  const { radius, weight } = enemyKind(enemy.kind);
  let away: Vec = STILL;
  for (const other of crowd.near(enemy, radius + ENEMY.elbowRoom)) {
    if (other === enemy || other.link) continue;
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

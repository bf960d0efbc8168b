import { ENEMY, GUN, LIMITS } from '@void-gladiator/content';
import { ARENA } from '@void-gladiator/protocol';
import { clamp, polar, turnsBetween, turnsOf, turnsToward, type Vec } from '@void-gladiator/shared';
import { lawOf, stageOf } from '../state/law.ts';
import { statsOf } from '../state/loadout.ts';
import { playerAt, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import {
  takeId,
  type Enemy,
  type PlayerShot,
  type Shot,
  type Source,
  type WorldState,
} from '../state/world.ts';
import { nearestEnemy } from './aim.ts';
import { insideArena, perTick } from './geometry.ts';
import { isPillarBetween } from './pillars.ts';
import { enemyPace } from './stillness.ts';

const ENEMY_SHOT = { radius: ENEMY.shotRadius, range: ARENA.width + ARENA.height } as const;

interface Launch {
  look: string;
  from: Vec;
  turns: number;
}

interface PlayerLaunch extends Launch, Pick<PlayerShot, 'damage' | 'range' | 'fromGun'> {
  /** An enemy that it starts from, and so must not strike. */
  past?: Enemy;
}

export function launchPlayerShot(
  world: WorldState,
  player: Player,
  { look, from, turns, damage, range, fromGun, past }: PlayerLaunch,
): void {
  if (world.shots.length >= LIMITS.shots) return;
  const stats = statsOf(player);
  const velocity = polar(turns, perTick(stats.shotUnitsPerSecond));
  world.shots.push({
    side: 'player',
    id: takeId(world),
    look,
    x: from.x,
    y: from.y,
    vx: velocity.x,
    vy: velocity.y,
    radius: GUN.shotRadius,
    range,
    player: player.id,
    damage,
    pierce: fromGun ? stats.pierce : 0,
    bounces: fromGun ? stats.bounces : 0,
    fromGun,
    struck: past ? [past.id] : [],
  });
}

export function launchEnemyShot(
  state: RunState,
  source: Source,
  { look, from, turns, unitsPerSecond }: Launch & { unitsPerSecond: number },
): void {
  const { world } = state;
  if (world.shots.length >= LIMITS.shots) return;
  const { enemyShotSpeed, enemyShotBounces: bounces } = lawOf(state);
  const pace = enemyShotSpeed * stageOf(state).pace * enemyPace(world);
  const velocity = polar(turns, perTick(unitsPerSecond) * pace);
  const { x, y } = insideArena(from, 0);
  world.shots.push({
    side: 'enemy',
    id: takeId(world),
    look,
    x,
    y,
    vx: velocity.x,
    vy: velocity.y,
    ...ENEMY_SHOT,
    bounces,
    source,
  });
}

export const isSpent = (shot: Shot): boolean => shot.range <= 0;

export function spend(shot: Shot): void {
  shot.range = 0;
}

/** Ends a shot against something that it cannot hurt. */
export function snuff({ effects }: RunState, shot: Shot): void {
  spend(shot);
  effects.events.push({ type: 'spark', ...insideArena(shot, 0) });
}

export function moveShots({ world, players }: RunState): void {
  for (const shot of world.shots) {
    if (shot.side === 'player') home(world, shot, playerAt(players, shot.player));
    shot.x += shot.vx;
    shot.y += shot.vy;
  }
}

/** Runs after collisions, so that a shot's last step can still hit something. */
export function retireShots(state: RunState): void {
  const { world, players } = state;
  for (const shot of world.shots) {
    if (isSpent(shot)) continue;
    shot.range -= speedOf(shot);
    if (isPillarBetween(state, { x: shot.x - shot.vx, y: shot.y - shot.vy }, shot)) {
      snuff(state, shot);
      continue;
    }
    const pastSide = shot.x < 0 || shot.x > ARENA.width;
    const pastEnd = shot.y < 0 || shot.y > ARENA.height;
    if (!pastSide && !pastEnd) continue;
    if (shot.bounces > 0) {
      if (pastSide) shot.vx = -shot.vx;
      if (pastEnd) shot.vy = -shot.vy;
      Object.assign(shot, insideArena(shot, 0));
      if (shot.side === 'player') useBounce(shot, playerAt(players, shot.player));
      else shot.bounces--;
    } else spend(shot);
  }
  world.shots = world.shots.filter((shot) => !isSpent(shot));
}

/** After a hit a shot flies on through, glances off toward the next enemy, or ends. */
export function glanceOrEnd(world: WorldState, shot: PlayerShot, player: Player): void {
  if (shot.pierce > 0) {
    shot.pierce--;
  } else if (shot.bounces > 0) {
    useBounce(shot, player);
    const next = nearestEnemy(world, shot, shot.range, shot.struck);
    steer(shot, next ? turnsToward(shot, next) : courseOf(shot) + 0.4);
  } else spend(shot);
}

export const courseOf = (shot: Shot): number => turnsOf({ x: shot.vx, y: shot.vy });

const speedOf = ({ vx, vy }: Shot): number => Math.sqrt(vx * vx + vy * vy);

function steer(shot: Shot, turns: number): void {
  const velocity = polar(turns, speedOf(shot));
  shot.vx = velocity.x;
  shot.vy = velocity.y;
}

function useBounce(shot: PlayerShot, player: Player): void {
  shot.bounces--;
  shot.range = Math.max(shot.range, statsOf(player).range * GUN.bounceRange);
}

function home(world: WorldState, shot: PlayerShot, player: Player): void {
  const limit = perTick(statsOf(player).homingTurnsPerSecond);
  const target = limit > 0 && nearestEnemy(world, shot, GUN.homingRange, shot.struck);
  if (!target) return;
  const course = courseOf(shot);
  steer(shot, course + clamp(turnsBetween(course, turnsToward(shot, target)), -limit, limit));
}

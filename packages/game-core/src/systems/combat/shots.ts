// Projectiles of both sides: launching, moving, homing, bouncing and removal.
import { DAMAGE_SOURCES, ENEMY, GUN, LIMITS, PIERCE_ALL } from '@void-gladiator/content';
import { ARENA_SIZE } from '@void-gladiator/protocol';
import {
  clamp,
  distance,
  turnsToVector,
  turnsBetween,
  vectorToTurns,
  turnsToward,
  type Vec,
} from '@void-gladiator/shared';
import {
  allocateEntityId,
  type Enemy,
  type PlayerShot,
  type Shot,
  type DamageSource,
  type ArenaState,
} from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { currentWaveSpec } from '../../state/mode-and-wave.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { playerAt, type Attacker, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { enemyTimeScale } from '../enemies/slow-motion.ts';
import { clampToArena, toPerTickRate } from '../physics/geometry.ts';
import { hasCrossedPillar } from '../physics/pillars.ts';
import { findNearestEnemy } from '../player/aim.ts';

const ENEMY_SHOT = {
  radius: ENEMY.shotRadius,
  range: ARENA_SIZE.width + ARENA_SIZE.height,
} as const;

interface ShotLaunch {
  look: string;
  from: Vec;
  turns: number;
  unitsPerSecond: number;
}

interface PlayerShotLaunch
  extends
    ShotLaunch,
    Pick<PlayerShot, 'damage' | 'range' | 'radius' | 'pierce' | 'bounces'>,
    Pick<PlayerShot, 'homingTurnsPerSecond' | 'returns' | 'burn' | 'fromGun'> {
  /** The enemy that the shot starts inside, and so must not hit. */
  ignoredEnemy?: Enemy;
}

/** A special's shots come first, since its charge is spent whether or not there is room. */
function shotLimitFor(source: string, fromGun: boolean): number {
  if (fromGun) return LIMITS.shotsForGuns;
  return source === DAMAGE_SOURCES.special ? LIMITS.shots : LIMITS.shotsForUpgrades;
}

export function launchPlayerShot(
  world: ArenaState,
  { player, source }: Attacker,
  launch: PlayerShotLaunch,
): void {
  const { fromGun, ignoredEnemy } = launch;
  if (world.shots.length >= shotLimitFor(source, fromGun)) return;
  const velocity = turnsToVector(launch.turns, toPerTickRate(launch.unitsPerSecond));
  // The origin can be outside the arena: a shot can be parried as it crosses a wall.
  const { x, y } = clampToArena(launch.from, 0);
  world.shots.push({
    side: 'player',
    id: allocateEntityId(world),
    look: launch.look,
    x,
    y,
    vx: velocity.x,
    vy: velocity.y,
    radius: launch.radius,
    range: launch.range,
    bounces: launch.bounces,
    player: player.id,
    source,
    damage: launch.damage,
    pierce: launch.pierce,
    homingTurnsPerSecond: launch.homingTurnsPerSecond,
    returns: launch.returns,
    burn: launch.burn,
    fromGun,
    hitEnemyIds: ignoredEnemy ? [ignoredEnemy.id] : [],
  });
}

export function launchEnemyShot(
  state: RunState,
  source: DamageSource,
  { look, from, turns, unitsPerSecond }: ShotLaunch,
): void {
  const { world } = state;
  if (world.shots.length >= LIMITS.shots) return;
  const { enemyShotSpeed, enemyShotBounces: bounces } = activeModifiers(state);
  const speedScale = enemyShotSpeed * currentWaveSpec(state).speedScale * enemyTimeScale(world);
  const velocity = turnsToVector(turns, toPerTickRate(unitsPerSecond) * speedScale);
  const { x, y } = clampToArena(from, 0);
  world.shots.push({
    side: 'enemy',
    id: allocateEntityId(world),
    look,
    x,
    y,
    vx: velocity.x,
    vy: velocity.y,
    radius: ENEMY_SHOT.radius,
    range: ENEMY_SHOT.range,
    bounces,
    source,
  });
}

/** A spent shot hits nothing more, and is removed after this tick's collisions. */
export const isShotSpent = (shot: Shot): boolean => shot.range <= 0;

export function markShotSpent(shot: Shot): void {
  shot.range = 0;
}

/** Ends a shot with a spark, as when it hits a shield or a pillar. */
export function endShotWithSpark({ effects }: RunState, shot: Shot): void {
  markShotSpent(shot);
  effects.events.push({ type: 'spark', ...clampToArena(shot, 0) });
}

export function moveShots({ world }: RunState): void {
  for (const shot of world.shots) {
    if (shot.side === 'player' && shot.homingTurnsPerSecond > 0) steerHomingShot(world, shot);
    shot.x += shot.vx;
    shot.y += shot.vy;
  }
}

/**
 * Handles walls, pillars and range. It is called after collisions, so that a shot's last move can
 * still hit something.
 */
export function bounceOrRemoveShots(state: RunState): void {
  const { world, players } = state;
  const { fixtures } = currentWaveSpec(state).map;
  for (const shot of world.shots) {
    if (isShotSpent(shot)) continue;
    shot.range -= speedOf(shot);
    if (hasCrossedPillar(fixtures, shot)) {
      endShotWithSpark(state, shot);
      continue;
    }
    const pastSide = shot.x < 0 || shot.x > ARENA_SIZE.width;
    const pastEnd = shot.y < 0 || shot.y > ARENA_SIZE.height;
    if (!pastSide && !pastEnd) continue;
    if (shot.bounces > 0) {
      if (pastSide) shot.vx = -shot.vx;
      if (pastEnd) shot.vy = -shot.vy;
      Object.assign(shot, clampToArena(shot, 0));
      if (shot.side === 'player') useBounce(shot, playerAt(players, shot.player));
      else shot.bounces--;
    } else markShotSpent(shot);
  }
  for (const shot of world.shots)
    if (shot.side === 'player' && shot.returns && isShotSpent(shot))
      turnBack(shot, playerAt(players, shot.player));
  world.shots = world.shots.filter((shot) => !isShotSpent(shot));
}

/**
 * Sends a spent shot back to where its player is, through everything. It can hit each enemy again,
 * except for one that it is still inside.
 */
function turnBack(shot: PlayerShot, player: Player): void {
  Object.assign(shot, clampToArena(shot, 0));
  steer(shot, turnsToward(shot, player));
  shot.range = distance(shot, player);
  shot.hitEnemyIds = shot.pierce === 0 ? shot.hitEnemyIds.slice(-1) : [];
  shot.pierce = PIERCE_ALL;
  shot.bounces = shot.homingTurnsPerSecond = 0;
  shot.returns = false;
}

/**
 * After hitting an enemy, a shot bounces toward the next enemy, pierces, or ends. Bounces come first,
 * since a shot that pierces many would seldom get to them.
 */
export function pierceBounceOrEndShot(world: ArenaState, shot: PlayerShot, player: Player): void {
  if (shot.bounces > 0) {
    useBounce(shot, player);
    const next = findNearestEnemy(world, shot, shot.range, shot.hitEnemyIds);
    steer(shot, next ? turnsToward(shot, next) : shotHeadingTurns(shot) + 0.4);
  } else if (shot.pierce > 0) shot.pierce--;
  else markShotSpent(shot);
}

export const shotHeadingTurns = (shot: Shot): number => vectorToTurns({ x: shot.vx, y: shot.vy });

const speedOf = ({ vx, vy }: Shot): number => Math.sqrt(vx * vx + vy * vy);

function steer(shot: Shot, turns: number): void {
  const velocity = turnsToVector(turns, speedOf(shot));
  shot.vx = velocity.x;
  shot.vy = velocity.y;
}

function useBounce(shot: PlayerShot, player: Player): void {
  shot.bounces--;
  shot.range = Math.max(shot.range, statsOf(player).range * GUN.bounceRange);
}

function steerHomingShot(world: ArenaState, shot: PlayerShot): void {
  const limit = toPerTickRate(shot.homingTurnsPerSecond);
  const target = findNearestEnemy(world, shot, GUN.homingRange, shot.hitEnemyIds);
  if (!target) return;
  const heading = shotHeadingTurns(shot);
  steer(shot, heading + clamp(turnsBetween(heading, turnsToward(shot, target)), -limit, limit));
}

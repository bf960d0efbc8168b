// The effects of upgrades, special attacks and pickups. They never deal damage directly: they add
// shots, zones or queued damage that is resolved later.
import { EFFECT_SHOT, FAVOUR, type GameplayEffect } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { statsOf } from '../../state/loadout.ts';
import { isFallen, type Attacker, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { setSlowMotionTicks } from '../enemies/slow-motion.ts';
import { stunEnemy } from '../enemies/stun.ts';
import { findNearestEnemy, pickRandomTargets } from '../player/aim.ts';
import { addAlly } from '../player/allies.ts';
import { throwCoins } from '../player/coins.ts';
import { launchVolley } from '../player/gun.ts';
import { addSpecialCharge } from '../player/special-charge.ts';
import { igniteEnemy } from './burning.ts';
import { gainFavour } from './favour.ts';
import { launchPlayerShot } from './shots.ts';
import { addPlayerZone, hasRoomForUpgradeZone } from './zones.ts';

/** The position and direction at which an effect happens, and the enemy that it affects, if any. */
export interface EffectOrigin extends Vec {
  facing: number;
  enemy?: Enemy;
}

type EffectOf<Type> = Extract<GameplayEffect, { type: Type }>;

export const originAtEnemy = (enemy: Enemy): EffectOrigin => ({
  x: enemy.x,
  y: enemy.y,
  facing: enemy.facing,
  enemy,
});

export function applyEffect(
  state: RunState,
  attacker: Attacker,
  effect: GameplayEffect,
  origin: EffectOrigin,
): void {
  const { world } = state;
  const { player } = attacker;
  const { enemy } = origin;
  switch (effect.type) {
    case 'area':
      return addPlayerZone(world, attacker, effect, origin);
    case 'shots':
      return fireShots(state, attacker, effect, origin);
    case 'volley':
      // The volley starts a little to one side, so that it can be told from the one that it copies.
      return launchVolley(state, attacker, { from: origin, turns: origin.facing + 0.008 });
    case 'chain':
      return chainLightning(state, attacker, effect, origin);
    case 'damage':
      return enemy && queueDamage(state, attacker, enemy, effect.damage);
    case 'slay':
      return enemy && queueDamage(state, attacker, enemy, enemy.health);
    case 'ignite':
      return enemy && igniteEnemy(attacker, enemy, effect);
    case 'stun':
      return enemy && stunEnemy(world, enemy, effect.ticks);
    case 'ally':
      return addAlly(world, attacker, effect, origin);
    case 'gather':
      return gatherShot(state, attacker, effect);
    case 'slow_motion':
      return setSlowMotionTicks(world, Math.max(world.slowMotionTicks, effect.ticks));
    case 'echo':
      player.echoTicks = effect.ticks;
      return;
    case 'invulnerable':
      player.invulnerableTicks = Math.max(player.invulnerableTicks, effect.ticks);
      return;
    case 'barrier':
      player.hasBarrier = true;
      return;
    case 'regain_dash':
      return regainDash(player);
    case 'heal':
      return healPlayer(player, effect.health);
    case 'charge':
      return addSpecialCharge(state, player, effect.share);
    case 'frenzy':
      player.frenzyTicks = Math.max(player.frenzyTicks, effect.ticks);
      return;
    case 'throw_coins':
      return throwCoins(state, player, effect.count);
    case 'gain_coins':
      player.shop.coins += effect.count;
      return;
    case 'favour':
      return gainFavour(state.favour, player, effect.levels * FAVOUR.pointsPerLevel);
  }
}

export function healPlayer(player: Player, health: number): void {
  if (!isFallen(player))
    player.health = Math.min(statsOf(player).maxHealth, player.health + health);
}

function regainDash(player: Player): void {
  const { dashCooldownTicks } = statsOf(player);
  player.dashRechargeTicks = Math.max(0, player.dashRechargeTicks - dashCooldownTicks);
}

function queueDamage(
  { world }: RunState,
  { player, source }: Attacker,
  enemy: Enemy,
  damage: number,
): void {
  world.queuedDamage.push({ enemy: enemy.id, player: player.id, source, damage });
}

function fireShots(
  { world }: RunState,
  attacker: Attacker,
  effect: EffectOf<'shots'>,
  origin: EffectOrigin,
): void {
  const { count, turns = 0, fanTurns } = effect;
  for (let i = 0; i < count; i++) {
    const offset = fanTurns === undefined ? i / count : (i - (count - 1) / 2) * fanTurns;
    launchPlayerShot(world, attacker, {
      look: effect.look,
      from: origin,
      turns: origin.facing + turns + offset,
      damage: effect.damage,
      range: effect.range,
      radius: effect.hitRadius ?? EFFECT_SHOT.radius,
      unitsPerSecond: effect.unitsPerSecond ?? EFFECT_SHOT.unitsPerSecond,
      pierce: effect.pierce ?? 0,
      bounces: effect.bounces ?? 0,
      homingTurnsPerSecond:
        effect.homingTurnsPerSecond ?? statsOf(attacker.player).homingTurnsPerSecond,
      returns: effect.returns ?? false,
      burn: effect.burn ?? null,
      fromGun: false,
      ignoredEnemy: origin.enemy,
    });
  }
}

function chainLightning(
  state: RunState,
  attacker: Attacker,
  effect: EffectOf<'chain'>,
  origin: EffectOrigin,
): void {
  const hitEnemyIds = origin.enemy ? [origin.enemy.id] : [];
  let from: Vec = origin;
  for (let leaps = effect.leaps + statsOf(attacker.player).extraLeaps; leaps > 0; leaps--) {
    const next = findNearestEnemy(state.world, from, effect.reach, hitEnemyIds);
    if (!next) return;
    hitEnemyIds.push(next.id);
    queueDamage(state, attacker, next, effect.damage);
    state.effects.events.push({ type: 'arc', x: from.x, y: from.y, toX: next.x, toY: next.y });
    from = next;
  }
}

/** A full store waits for an enemy. With fewer enemies than shots, several fall on each. */
function gatherShot(state: RunState, attacker: Attacker, effect: EffectOf<'gather'>): void {
  const { player } = attacker;
  player.gatheredShots = Math.min(effect.count, player.gatheredShots + 1);
  if (player.gatheredShots < effect.count) return;
  const targets = pickRandomTargets(state, effect.count);
  for (let shot = 0; shot < effect.count; shot++) {
    const target = targets[shot % targets.length];
    if (!target || !hasRoomForUpgradeZone(state.world)) return;
    addPlayerZone(state.world, attacker, effect.impact, target);
    player.gatheredShots--;
  }
}

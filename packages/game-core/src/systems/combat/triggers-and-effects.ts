// The effects of upgrades, special attacks and pickups. A trigger applies an effect at a moment
// such as a hit, kill or dash. Effects never deal damage directly: they add shots, zones or queued
// damage that is resolved later, so triggers cannot recurse.
import type { GameplayEffect, TriggerEvent } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import type { Enemy } from '../../state/entities.ts';
import { loadoutOf, statsOf } from '../../state/loadout.ts';
import { isFallen, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { setSlowMotionTicks } from '../enemies/slow-motion.ts';
import { stunEnemy } from '../enemies/stun.ts';
import { findNearestEnemy } from '../player/aim.ts';
import { addSpecialCharge } from '../player/special-charge.ts';
import { launchPlayerShot } from './shots.ts';
import { addPlayerZone } from './zones.ts';

/** The position and direction at which an effect happens, and the enemy that it affects, if any. */
export interface EffectOrigin extends Vec {
  facing: number;
  enemy?: Enemy;
}

/** Applies the effect of each of the player's triggers that listens for `moment`. */
export function runTriggers(
  state: RunState,
  player: Player,
  moment: TriggerEvent,
  origin: EffectOrigin,
): void {
  loadoutOf(player).triggers.forEach(({ on, every, effect }, index) => {
    if (on !== moment) return;
    if (every) {
      const count = ((player.triggerCounts[index] ?? 0) + 1) % every;
      player.triggerCounts[index] = count;
      if (count > 0) return;
    }
    applyEffect(state, player, effect, origin);
  });
}

export function applyEffect(
  state: RunState,
  player: Player,
  effect: GameplayEffect,
  origin: EffectOrigin,
): void {
  switch (effect.type) {
    case 'area':
      return addPlayerZone(state.world, player, effect, origin);
    case 'shots':
      return fireShotRing(state, player, effect, origin);
    case 'chain':
      return chainLightning(state, player, effect, origin);
    case 'ignite':
      return igniteEnemy(player, effect, origin);
    case 'stun':
      return origin.enemy && stunEnemy(state.world, origin.enemy, effect.ticks);
    case 'slow_motion':
      return setSlowMotionTicks(state.world, Math.max(state.world.slowMotionTicks, effect.ticks));
    case 'echo':
      player.echoTicks = effect.ticks;
      return;
    case 'invulnerable':
      player.invulnerableTicks = Math.max(player.invulnerableTicks, effect.ticks);
      return;
    case 'regain_dash':
      player.dashRechargeTicks = Math.max(
        0,
        player.dashRechargeTicks - statsOf(player).dashCooldownTicks,
      );
      return;
    case 'heal':
      return healPlayer(player, effect.health);
    case 'charge':
      return addSpecialCharge(state, player, effect.share);
    case 'frenzy':
      player.frenzyTicks = Math.max(player.frenzyTicks, effect.ticks);
  }
}

export function healPlayer(player: Player, health: number): void {
  if (!isFallen(player))
    player.health = Math.min(statsOf(player).maxHealth, player.health + health);
}

type EffectOf<Type> = Extract<GameplayEffect, { type: Type }>;

function fireShotRing(
  state: RunState,
  player: Player,
  effect: EffectOf<'shots'>,
  origin: EffectOrigin,
): void {
  const { look, count, damage, range } = effect;
  for (let i = 0; i < count; i++) {
    const turns = origin.facing + (effect.turns ?? 0) + i / count;
    launchPlayerShot(state.world, player, {
      look,
      from: origin,
      turns,
      damage,
      range,
      fromGun: false,
      ignoredEnemy: origin.enemy,
    });
  }
}

function chainLightning(
  state: RunState,
  player: Player,
  effect: EffectOf<'chain'>,
  origin: EffectOrigin,
): void {
  const hitEnemyIds = origin.enemy ? [origin.enemy.id] : [];
  let from: Vec = origin;
  for (let leap = 0; leap < effect.leaps; leap++) {
    const next = findNearestEnemy(state.world, from, effect.reach, hitEnemyIds);
    if (!next) return;
    hitEnemyIds.push(next.id);
    state.world.queuedDamage.push({ enemy: next.id, player: player.id, damage: effect.damage });
    state.effects.events.push({ type: 'arc', x: from.x, y: from.y, toX: next.x, toY: next.y });
    from = next;
  }
}

function igniteEnemy(
  player: Player,
  { ticks, damagePerSecond }: EffectOf<'ignite'>,
  { enemy }: EffectOrigin,
): void {
  if (enemy) enemy.burn = { ticksLeft: ticks, damagePerSecond, player: player.id };
}

// Effects only add things to the world. Whatever they hurt is hurt later, so triggers
// never call each other.
import type { Effect, Moment } from '@void-gladiator/content';
import type { Vec } from '@void-gladiator/shared';
import { loadoutOf, statsOf } from '../state/loadout.ts';
import { isFallen, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import type { Enemy } from '../state/world.ts';
import { nearestEnemy } from './aim.ts';
import { addCharge } from './charge.ts';
import { launchPlayerShot } from './shots.ts';
import { setStillness } from './stillness.ts';
import { stun } from './stun.ts';
import { openPlayerZone } from './zones.ts';

/** Where an effect happens, and the enemy that it happens to, if any. */
export interface Site extends Vec {
  facing: number;
  enemy?: Enemy;
}

/** Applies each of a player's triggers that waits for this moment. */
export function setOff(state: RunState, player: Player, moment: Moment, site: Site): void {
  loadoutOf(player).triggers.forEach(({ on, every, effect }, index) => {
    if (on !== moment) return;
    if (every) {
      const count = ((player.triggerCounts[index] ?? 0) + 1) % every;
      player.triggerCounts[index] = count;
      if (count > 0) return;
    }
    applyEffect(state, player, effect, site);
  });
}

export function applyEffect(state: RunState, player: Player, effect: Effect, site: Site): void {
  switch (effect.type) {
    case 'area':
      return openPlayerZone(state.world, player, effect, site);
    case 'shots':
      return scatterShots(state, player, effect, site);
    case 'chain':
      return chain(state, player, effect, site);
    case 'ignite':
      return ignite(player, effect, site);
    case 'stun':
      return site.enemy && stun(state.world, site.enemy, effect.ticks);
    case 'still':
      return setStillness(state.world, Math.max(state.world.stillTicks, effect.ticks));
    case 'echo':
      player.echoTicks = effect.ticks;
      return;
    case 'safety':
      player.safeTicks = Math.max(player.safeTicks, effect.ticks);
      return;
    case 'regain_dash':
      player.dashDebtTicks = Math.max(0, player.dashDebtTicks - statsOf(player).dashCooldownTicks);
      return;
    case 'heal':
      return heal(player, effect.health);
    case 'charge':
      return addCharge(state, player, effect.share);
    case 'frenzy':
      player.frenzyTicks = Math.max(player.frenzyTicks, effect.ticks);
  }
}

export function heal(player: Player, health: number): void {
  if (!isFallen(player))
    player.health = Math.min(statsOf(player).maxHealth, player.health + health);
}

type EffectOf<Type> = Extract<Effect, { type: Type }>;

function scatterShots(
  state: RunState,
  player: Player,
  effect: EffectOf<'shots'>,
  site: Site,
): void {
  const { look, count, damage, range } = effect;
  for (let i = 0; i < count; i++) {
    const turns = site.facing + (effect.turns ?? 0) + i / count;
    launchPlayerShot(state.world, player, {
      look,
      from: site,
      turns,
      damage,
      range,
      fromGun: false,
      past: site.enemy,
    });
  }
}

function chain(state: RunState, player: Player, effect: EffectOf<'chain'>, site: Site): void {
  const struck = site.enemy ? [site.enemy.id] : [];
  let from: Vec = site;
  for (let leap = 0; leap < effect.leaps; leap++) {
    const next = nearestEnemy(state.world, from, effect.reach, struck);
    if (!next) return;
    struck.push(next.id);
    state.world.jolts.push({ enemy: next.id, player: player.id, damage: effect.damage });
    state.effects.events.push({ type: 'arc', x: from.x, y: from.y, toX: next.x, toY: next.y });
    from = next;
  }
}

function ignite(
  player: Player,
  { ticks, damagePerSecond }: EffectOf<'ignite'>,
  { enemy }: Site,
): void {
  if (enemy) enemy.burn = { ticksLeft: ticks, damagePerSecond, player: player.id };
}

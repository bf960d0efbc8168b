import { DAMAGE_SOURCES, GUN } from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { turnsToVector, type Vec } from '@void-gladiator/shared';
import { loadoutOf, statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type Attacker, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { launchPlayerShot } from '../combat/shots.ts';
import { runTriggers } from '../combat/triggers.ts';
import { findAutoAimTarget, manualAimTurns, interceptAimTurns, snapAimToEnemy } from './aim.ts';

interface LineOfFire {
  turns: number;
  /** The multiplier for damage and range, which is above 1 for manual fire. */
  bonus: number;
}

interface VolleyLaunch {
  from: Vec;
  turns: number;
  /** Replaces the look of the gun's shots. */
  look?: string;
  damageScale?: number;
  rangeScale?: number;
}

export function fireGuns(state: RunState): void {
  for (const player of state.players) {
    if (player.frenzyTicks > 0) player.frenzyTicks--;
    if (player.gunCooldownTicks > 0) player.gunCooldownTicks--;
    if (player.gunCooldownTicks > 0 || !isAliveAndPresent(player)) continue;
    const line = chooseLineOfFire(state, player);
    player.intent.fireTapped = false;
    if (line) fireVolley(state, player, line);
  }
}

function chooseLineOfFire(state: RunState, player: Player): LineOfFire | null {
  const { intent } = player;
  const { range } = statsOf(player);
  if (intent.firing || intent.fireTapped) {
    const turns = manualAimTurns(player) ?? player.facing;
    const bonus = GUN.manualAimBonus;
    return { turns: snapAimToEnemy(state.world, player, turns, range * bonus), bonus };
  }
  const target = intent.autoFire ? findAutoAimTarget(state, player) : null;
  return target && { turns: interceptAimTurns(player, target), bonus: 1 };
}

function fireVolley(state: RunState, player: Player, { turns, bonus }: LineOfFire): void {
  const { id, x, y } = player;
  const attacker = { player, source: DAMAGE_SOURCES.gun };
  launchVolley(state, attacker, { from: player, turns, damageScale: bonus, rangeScale: bonus });
  // Adding keeps the last cooldown's leftover fraction of a tick, so that the rate is exact.
  player.gunCooldownTicks += gunCooldownOf(player);
  runTriggers(state, player, 'volley', { x, y, facing: turns });
  state.effects.events.push({ type: 'fire', player: id, x, y, facing: turns });
}

const volleysPerTick = (player: Player): number =>
  (statsOf(player).shotsPerSecond * (player.frenzyTicks > 0 ? GUN.frenzyFireRate : 1)) /
  TICKS_PER_SECOND;

/** The ticks between two volleys of the player's gun. */
export const gunCooldownOf = (player: Player): number => Math.max(1, 1 / volleysPerTick(player));

/** Launches the shots of one volley of a player's gun, whether the player or an ally fires it. */
export function launchVolley(
  { world }: RunState,
  attacker: Attacker,
  { from, turns, look, damageScale = 1, rangeScale = 1 }: VolleyLaunch,
): void {
  const { stats, shotLook } = loadoutOf(attacker.player);
  // A gun fires at most once a tick. A higher rate raises its damage instead.
  const excessRate = Math.max(1, volleysPerTick(attacker.player));
  const sway = turnsToVector(world.ticks / GUN.swayTicks, stats.swayTurns).y;
  for (let i = 0; i < stats.shotsPerVolley; i++) {
    // The first shot goes straight, and the rest fan out to alternate sides.
    const side = i % 2 === 0 ? -1 : 1;
    launchPlayerShot(world, attacker, {
      look: look ?? shotLook,
      from,
      turns: turns + sway + side * Math.ceil(i / 2) * stats.fanTurns,
      damage: stats.damage * damageScale * excessRate,
      range: stats.range * rangeScale,
      radius: stats.shotRadius,
      unitsPerSecond: stats.shotUnitsPerSecond,
      pierce: stats.pierce,
      bounces: stats.bounces,
      homingTurnsPerSecond: stats.homingTurnsPerSecond,
      returns: stats.shotsReturn > 0,
      burn: null,
      fromGun: true,
    });
  }
}

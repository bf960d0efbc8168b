import { getGladiatorKind, GUN } from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { launchPlayerShot } from '../combat/shots.ts';
import { runTriggers } from '../combat/triggers-and-effects.ts';
import { findAutoAimTarget, manualAimTurns, interceptAimTurns, snapAimToEnemy } from './aim.ts';

interface LineOfFire {
  turns: number;
  /** The multiplier for damage and range, which is above 1 for manual fire. */
  bonus: number;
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
  const stats = statsOf(player);
  const { id, x, y } = player;
  for (let i = 0; i < stats.shotsPerVolley; i++) {
    // The first shot goes straight, and the rest fan out to alternate sides.
    const side = i % 2 === 0 ? -1 : 1;
    launchPlayerShot(state.world, player, {
      look: getGladiatorKind(player.gladiator).shotLook,
      from: player,
      turns: turns + side * Math.ceil(i / 2) * stats.fanTurns,
      damage: stats.damage * bonus,
      range: stats.range * bonus,
      fromGun: true,
    });
  }
  const rate = stats.shotsPerSecond * (player.frenzyTicks > 0 ? GUN.frenzyFireRate : 1);
  // Adding keeps the last cooldown's leftover fraction of a tick, so any fire rate is exact.
  player.gunCooldownTicks += TICKS_PER_SECOND / rate;
  runTriggers(state, player, 'volley', { x, y, facing: turns });
  state.effects.events.push({ type: 'fire', player: id, x, y, facing: turns });
}

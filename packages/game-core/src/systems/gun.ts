import { gladiatorKind, GUN } from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';

import { autoTarget, handAim, leadTurns, snapped } from './aim.ts';
import { setOff } from './effects.ts';
import { launchPlayerShot } from './shots.ts';

interface Line {
  turns: number;
  /** Multiplies damage and range. */
  bonus: number;
}

export function fireGuns(state: RunState): void {
  for (const player of state.players) {
    if (player.frenzyTicks > 0) player.frenzyTicks--;
    if (player.gunCooldownTicks > 0) player.gunCooldownTicks--;
    if (player.gunCooldownTicks > 0 || !isStanding(player)) continue;
    const line = lineOfFire(state, player);
    player.intent.fireTapped = false;
    if (line) fire(state, player, line);
  }
}

function lineOfFire(state: RunState, player: Player): Line | null {
  const { intent } = player;
  const { range } = statsOf(player);
  if (intent.firing || intent.fireTapped) {
    const turns = handAim(player) ?? player.facing;
    const bonus = GUN.handAimBonus;
    return { turns: snapped(state.world, player, turns, range * bonus), bonus };
  }
  const target = intent.autoFire ? autoTarget(state, player) : null;
  return target && { turns: leadTurns(player, target), bonus: 1 };
}

function fire(state: RunState, player: Player, { turns, bonus }: Line): void {
  const stats = statsOf(player);
  const { id, x, y } = player;
  for (let i = 0; i < stats.shotsPerVolley; i++) {
    // The first shot flies true, and the rest fan out to either side in turn.
    const side = i % 2 === 0 ? -1 : 1;
    launchPlayerShot(state.world, player, {
      look: gladiatorKind(player.gladiator).shotLook,
      from: player,
      turns: turns + side * Math.ceil(i / 2) * stats.fanTurns,
      damage: stats.damage * bonus,
      range: stats.range * bonus,
      fromGun: true,
    });
  }
  const rate = stats.shotsPerSecond * (player.frenzyTicks > 0 ? GUN.frenzyFireRate : 1);
  // The fraction left over from the last cooldown carries on, so that any rate is kept exactly.
  player.gunCooldownTicks += TICKS_PER_SECOND / rate;
  setOff(state, player, 'volley', { x, y, facing: turns });
  state.effects.events.push({ type: 'fire', player: id, x, y, facing: turns });
}

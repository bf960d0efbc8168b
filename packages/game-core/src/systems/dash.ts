import { DASH } from '@void-gladiator/content';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { setOff } from './effects.ts';
import { wantedFacing } from './steering.ts';

export const isDashing = (player: Player): boolean => player.dashTicks > DASH.graceTicks;

/** True through a dash and for a moment after it. */
export const isParrying = (player: Player): boolean => player.dashTicks > 0;

/** Whole dashes, with the next one's progress as the fraction. */
export function dashesInHand(player: Player): number {
  const { dashes, dashCooldownTicks } = statsOf(player);
  return dashes - player.dashDebtTicks / dashCooldownTicks;
}

export function triggerDashes(state: RunState): void {
  for (const player of state.players) {
    const { intent } = player;
    player.dashDebtTicks = Math.max(0, player.dashDebtTicks - 1);
    if (isParrying(player)) continueDash(state, player);
    if (intent.dashBufferTicks === 0) continue;
    intent.dashBufferTicks--;
    if (isStanding(player) && !isDashing(player) && dashesInHand(player) >= 1) dash(state, player);
  }
}

function dash(state: RunState, player: Player): void {
  player.facing = wantedFacing(player);
  const { id, x, y, facing } = player;
  player.intent.dashBufferTicks = 0;
  player.dashTicks = DASH.ticks + DASH.graceTicks;
  player.dashDebtTicks += statsOf(player).dashCooldownTicks;
  setOff(state, player, 'dash', player);
  state.effects.events.push({ type: 'dash', player: id, x, y, facing });
}

function continueDash(state: RunState, player: Player): void {
  if (isDashing(player)) setOff(state, player, 'dash_step', player);
  player.dashTicks--;
  if (player.dashTicks === DASH.graceTicks) setOff(state, player, 'dash_end', player);
}

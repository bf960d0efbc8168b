import { DASH } from '@void-gladiator/content';
import { statsOf } from '../../state/loadout.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { addHazard } from '../combat/hazards.ts';
import { runTriggers } from '../combat/triggers.ts';
import { intendedFacing } from './move-direction.ts';

export const isDashing = (player: Player): boolean => player.dashTicks > DASH.graceTicks;

/** A player parries enemy shots during a dash and for a short grace period after it. */
export const isParrying = (player: Player): boolean => player.dashTicks > 0;

/** Returns the number of dashes ready. The fractional part is the next dash's recharge progress. */
export function availableDashes(player: Player): number {
  const { dashes, dashCooldownTicks } = statsOf(player);
  return dashes - player.dashRechargeTicks / dashCooldownTicks;
}

/** Recharges dashes, continues those in progress, and starts one for each buffered key press. */
export function updateDashes(state: RunState): void {
  for (const player of state.players) {
    const { intent } = player;
    player.dashRechargeTicks = Math.max(0, player.dashRechargeTicks - 1);
    if (isParrying(player)) continueDash(state, player);
    if (intent.dashBufferTicks === 0) continue;
    intent.dashBufferTicks--;
    if (isAliveAndPresent(player) && !isDashing(player) && availableDashes(player) >= 1)
      startDash(state, player);
  }
}

function startDash(state: RunState, player: Player): void {
  player.facing = intendedFacing(player);
  const { id, x, y, facing } = player;
  player.intent.dashBufferTicks = 0;
  player.dashedEnemyIds = [];
  player.dashTicks = DASH.ticks + DASH.graceTicks;
  player.dashRechargeTicks += statsOf(player).dashCooldownTicks;
  runTriggers(state, player, 'dash', player);
  state.effects.events.push({ type: 'dash', player: id, x, y, facing });
}

function continueDash(state: RunState, player: Player): void {
  if (isDashing(player)) runTriggers(state, player, 'dash_step', player);
  player.dashTicks--;
  if (player.dashTicks === DASH.graceTicks) endDash(state, player);
}

function endDash(state: RunState, player: Player): void {
  runTriggers(state, player, 'dash_end', player);
  if (state.wave.stage !== 'fighting') return;
  for (const { dashHazard } of activeModifiers(state).sources)
    if (dashHazard) addHazard(state.world, dashHazard, { x: player.x, y: player.y });
}

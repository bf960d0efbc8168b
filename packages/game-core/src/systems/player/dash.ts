import { DASH, type GladiatorStats } from '@void-gladiator/content';
import { statsOf } from '../../state/loadout.ts';
import { activeModifiers } from '../../state/modifiers.ts';
import { isAliveAndPresent, type MovingPlayer, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { addHazard } from '../combat/hazards.ts';
import { runTriggers } from '../combat/triggers.ts';
import { intendedFacing } from './move-direction.ts';

type DashStats = Pick<GladiatorStats, 'dashes' | 'dashCooldownTicks'>;
type DashEvent = 'dash' | 'dash_step' | 'dash_end';

export const isDashing = (player: MovingPlayer): boolean => player.dashTicks > DASH.graceTicks;

/** A player parries enemy shots during a dash and for a short grace period after it. */
export const isParrying = (player: MovingPlayer): boolean => player.dashTicks > 0;

/** Returns the number of dashes ready. The fractional part is the next dash's recharge progress. */
export const availableDashes = (player: MovingPlayer, stats: DashStats): number =>
  stats.dashes - player.dashRechargeTicks / stats.dashCooldownTicks;

export function updateDashes(state: RunState): void {
  for (const player of state.players) {
    const conditions = { stats: statsOf(player), canAct: isAliveAndPresent(player) };
    updateDash(player, conditions, (event) => handleDashEvent(state, player, event));
  }
}

/** Recharges a player's dashes, continues one in progress, and starts one for a buffered press. */
export function updateDash(
  player: MovingPlayer,
  { stats, canAct }: { stats: DashStats; canAct: boolean },
  onEvent: (event: DashEvent) => void,
): void {
  const { intent } = player;
  player.dashRechargeTicks = Math.max(0, player.dashRechargeTicks - 1);
  if (isParrying(player)) continueDash(player, onEvent);
  if (intent.dashBufferTicks === 0) return;
  intent.dashBufferTicks--;
  if (!canAct || isDashing(player) || availableDashes(player, stats) < 1) return;
  startDash(player, stats);
  onEvent('dash');
}

function startDash(player: MovingPlayer, stats: DashStats): void {
  player.facing = intendedFacing(player);
  player.intent.dashBufferTicks = 0;
  player.dashTicks = DASH.ticks + DASH.graceTicks;
  player.dashRechargeTicks += stats.dashCooldownTicks;
}

function continueDash(player: MovingPlayer, onEvent: (event: DashEvent) => void): void {
  if (isDashing(player)) onEvent('dash_step');
  player.dashTicks--;
  if (player.dashTicks === DASH.graceTicks) onEvent('dash_end');
}

function handleDashEvent(state: RunState, player: Player, event: DashEvent): void {
  const { id, x, y, facing } = player;
  if (event === 'dash') player.dashedEnemyIds = [];
  runTriggers(state, player, event, player);
  if (event === 'dash') state.effects.events.push({ type: 'dash', player: id, x, y, facing });
  if (event === 'dash_end' && state.wave.stage === 'fighting')
    for (const { dashHazard } of activeModifiers(state).sources)
      if (dashHazard) addHazard(state.world, dashHazard, { x, y });
}

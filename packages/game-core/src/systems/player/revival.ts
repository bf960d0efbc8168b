// In co-op, a fallen player is revived when a partner stays close for long enough, or when the wave
// ends.
import { REVIVAL } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import { isFallen, isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import type { CombatEvent } from '../combat/combat-event.ts';

/**
 * Revival progress drains only as fast as it fills, so a partner can step away to dodge and return.
 * Each partner who is in reach as a player gets up is credited with the revival.
 */
export function updateRevivals(state: RunState): CombatEvent[] {
  const combatEvents: CombatEvent[] = [];
  if (state.wave.stage !== 'fighting') return combatEvents;
  for (const player of state.players) {
    if (!isFallen(player)) continue;
    const revivers = listRevivers(state, player);
    player.revivalTicks = Math.max(0, player.revivalTicks + (revivers.length > 0 ? 1 : -1));
    if (player.revivalTicks < REVIVAL.ticks) continue;
    revive(state, player);
    for (const reviver of revivers) combatEvents.push({ type: 'revive_partner', player: reviver });
  }
  return combatEvents;
}

export function reviveAllPlayers(state: RunState): void {
  for (const player of state.players.filter(isFallen)) revive(state, player);
}

const listRevivers = ({ players }: RunState, fallen: Player): Player[] =>
  players.filter(
    (partner) =>
      fallen.present && isAliveAndPresent(partner) && distance(partner, fallen) <= REVIVAL.reach,
  );

function revive({ effects }: RunState, player: Player): void {
  const { id, x, y } = player;
  player.health = REVIVAL.health;
  player.invulnerableTicks = REVIVAL.invulnerableTicks;
  player.revivalTicks = 0;
  effects.events.push({ type: 'revive', player: id, x, y });
}

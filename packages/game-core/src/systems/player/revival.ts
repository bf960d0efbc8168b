// In co-op, a fallen player is revived when a partner stays close for long enough, or when the wave
// ends.
import { REVIVAL } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import { isFallen, isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';

/**
 * Revival progress drains only as fast as it fills, so a partner can step away to dodge and return.
 */
export function updateRevivals(state: RunState): void {
  if (state.wave.stage !== 'fighting') return;
  for (const player of state.players) {
    if (!isFallen(player)) continue;
    player.revivalTicks = Math.max(
      0,
      player.revivalTicks + (isBeingRevived(state, player) ? 1 : -1),
    );
    if (player.revivalTicks >= REVIVAL.ticks) revive(state, player);
  }
}

export function reviveAllPlayers(state: RunState): void {
  for (const player of state.players.filter(isFallen)) revive(state, player);
}

const isBeingRevived = ({ players }: RunState, fallen: Player): boolean =>
  fallen.present &&
  players.some(
    (partner) => isAliveAndPresent(partner) && distance(partner, fallen) <= REVIVAL.reach,
  );

function revive({ effects }: RunState, player: Player): void {
  const { id, x, y } = player;
  player.health = REVIVAL.health;
  player.invulnerableTicks = REVIVAL.invulnerableTicks;
  player.revivalTicks = 0;
  effects.events.push({ type: 'revive', player: id, x, y });
}

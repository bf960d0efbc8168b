// A fallen gladiator gets up when a partner has stood close for long enough, or at the wave's end.
import { REVIVAL } from '@void-gladiator/content';
import { distance } from '@void-gladiator/shared';
import { isFallen, isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';

/** Progress ebbs as fast as it grows, so a partner can step away to dodge and come back. */
export function tendFallen(state: RunState): void {
  if (state.wave.stage !== 'fighting') return;
  for (const player of state.players) {
    if (!isFallen(player)) continue;
    player.revivalTicks = Math.max(0, player.revivalTicks + (isTended(state, player) ? 1 : -1));
    if (player.revivalTicks >= REVIVAL.ticks) revive(state, player);
  }
}

export function reviveAll(state: RunState): void {
  for (const player of state.players.filter(isFallen)) revive(state, player);
}

const isTended = ({ players }: RunState, fallen: Player): boolean =>
  fallen.present &&
  players.some((partner) => isStanding(partner) && distance(partner, fallen) <= REVIVAL.reach);

function revive({ effects }: RunState, player: Player): void {
  const { id, x, y } = player;
  player.health = REVIVAL.health;
  player.safeTicks = REVIVAL.safeTicks;
  player.revivalTicks = 0;
  effects.events.push({ type: 'revive', player: id, x, y });
}

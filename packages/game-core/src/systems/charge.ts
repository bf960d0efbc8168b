import type { Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';

/** Adds to a special's charge, and tells of it when that makes it ready. */
export function addCharge(state: RunState, player: Player, share: number): void {
  if (player.special >= 1) return;
  const { id, x, y } = player;
  player.special = Math.min(1, player.special + share);
  if (player.special === 1) state.effects.events.push({ type: 'special_ready', player: id, x, y });
}

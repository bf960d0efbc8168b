import type { Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';

/**
 * Adds `share` (0 to 1) to the special attack's charge, and emits an event when it becomes full.
 */
export function addSpecialCharge(state: RunState, player: Player, share: number): void {
  if (player.special >= 1) return;
  const { id, x, y } = player;
  player.special = Math.min(1, player.special + share);
  if (player.special === 1) state.effects.events.push({ type: 'special_ready', player: id, x, y });
}

// Players who disconnect from a co-op match, and rejoin it.
import { PLAYER_BODY } from '@void-gladiator/content';
import type { Player, PlayerIntent } from '../../state/player.ts';

export function releaseHeldKeys(intent: PlayerIntent): void {
  Object.assign(intent, { held: [], aim: null, firing: false });
}

/**
 * Marks a player as connected or not. A player who rejoins is briefly invulnerable, because enemies
 * may have moved onto them.
 */
export function setPresence(player: Player, present: boolean): void {
  releaseHeldKeys(player.intent);
  if (present === player.present) return;
  player.present = present;
  if (present)
    player.invulnerableTicks = Math.max(player.invulnerableTicks, PLAYER_BODY.invulnerableTicks);
  else player.dashTicks = 0;
}

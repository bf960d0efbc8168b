import { BODY } from '@void-gladiator/content';
import type { Player } from '../state/player.ts';

export function releaseKeys({ intent }: Player): void {
  Object.assign(intent, { held: [], aim: null, firing: false });
}

/** The fight has moved on while a player was away, so they come back with a moment of safety. */
export function setPresence(player: Player, present: boolean): void {
  releaseKeys(player);
  if (present === player.present) return;
  player.present = present;
  if (present) player.safeTicks = Math.max(player.safeTicks, BODY.safeTicks);
  else player.dashTicks = 0;
}

import { statsOf } from '../../state/loadout.ts';
import type { Player } from '../../state/player.ts';

export function takeUpgrade(player: Player, id: string): void {
  setBuildAndStatChanges(player, [...player.build, id], player.modifierChanges);
}

/**
 * Replaces a player's upgrades and stat changes. Added maximum health comes filled, and a lower
 * maximum only caps the current health.
 */
export function setBuildAndStatChanges(
  player: Player,
  build: Player['build'],
  modifierChanges: Player['modifierChanges'],
): void {
  const before = statsOf(player).maxHealth;
  player.build = [...build];
  player.modifierChanges = modifierChanges;
  const after = statsOf(player).maxHealth;
  player.health = Math.min(after, player.health + Math.max(0, after - before));
}

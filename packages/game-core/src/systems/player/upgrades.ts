import { UPGRADES } from '@void-gladiator/content';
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

interface FusionRecipe {
  fusion: string;
  /** The other upgrade that the fusion needs. */
  partner: string;
}

const RECIPES = new Map<string, FusionRecipe>(
  Object.entries(UPGRADES).flatMap(([fusion, { fusionOf }]) =>
    fusionOf
      ? [
          [fusionOf[0], { fusion, partner: fusionOf[1] }],
          [fusionOf[1], { fusion, partner: fusionOf[0] }],
        ]
      : [],
  ),
);

/** Returns the fusion that needs this upgrade. An upgrade is a parent of at most one. */
export const findFusionUsing = (id: string): FusionRecipe | undefined => RECIPES.get(id);

import { UPGRADES } from './index.ts';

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

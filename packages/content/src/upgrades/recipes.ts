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

/** As `findFusionUsing`, unless the fusion, or a partner that is not held, can never be offered. */
export function findPossibleFusion(
  id: string,
  held: readonly string[],
  neverOffered: readonly string[],
): FusionRecipe | undefined {
  const recipe = findFusionUsing(id);
  if (!recipe || neverOffered.includes(recipe.fusion)) return undefined;
  return held.includes(recipe.partner) || !neverOffered.includes(recipe.partner)
    ? recipe
    : undefined;
}

/** The fusions whose parents are both held, and which can still be taken. */
export const listOpenFusions = (
  held: readonly string[],
  neverOffered: readonly string[],
): string[] =>
  Object.keys(UPGRADES).filter(
    (id) =>
      UPGRADES[id]?.fusionOf?.every((parent) => held.includes(parent)) &&
      !held.includes(id) &&
      !neverOffered.includes(id),
  );

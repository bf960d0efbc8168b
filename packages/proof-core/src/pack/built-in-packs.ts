import { BUILT_IN_WORLDS } from '@void-gladiator/content/proofs';
import { normalizePack } from './normalize.ts';
import type { Pack } from './pack-types.ts';

/**
 * Returns the built-in worlds as packs. Throws if one is invalid, since that is a bug in the game.
 */
export function loadBuiltInPacks(): Pack[] {
  return BUILT_IN_WORLDS.map((world) => {
    const result = normalizePack(world);
    if (!result.ok) throw new Error(`World ${world.id}: ${result.problem.message}`);
    return result.pack;
  });
}

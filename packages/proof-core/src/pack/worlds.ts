import { WORLDS } from '@void-gladiator/content/proofs';
import { normalizePack } from './normalize.ts';
import type { Pack } from './pack.ts';

/** A world that does not read is a fault in the game, and throws. */
export function loadBuiltInPacks(): Pack[] {
  return WORLDS.map((world) => {
    const reading = normalizePack(world);
    if (!reading.ok) throw new Error(`World ${world.id}: ${reading.problem.message}`);
    return reading.pack;
  });
}

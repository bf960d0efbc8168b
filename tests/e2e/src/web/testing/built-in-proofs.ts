// Finds a built-in proof by its id, so that no test depends on the order of the Index.
import { loadBuiltInPacks } from '@void-gladiator/proof-core';

export function findProof(worldId, proofId) {
  const { levels } = loadBuiltInPacks().find(({ id }) => id === worldId);
  const index = levels.findIndex(({ id }) => id === proofId);
  return { ...levels[index], worldRegion: `world:${worldId}`, region: `proof:${index}` };
}

/** Its hero starts at the left of the bottom row, and wins by eight steps to the right. */
export const SAY_SO = findProof('first-rules', 'say-so');

/** Goes from the Index to a proof's board. `player` may be the game's page itself. */
export async function chooseProof(player, { worldRegion, region }) {
  await player.choose(worldRegion);
  await player.choose(region);
}

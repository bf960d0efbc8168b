import type { Pack } from '@void-gladiator/proof-core';
import type { Scene } from '@void-gladiator/protocol';
import { createIndexScene } from './level-index/index-scene.ts';
import type { ProofLibrary } from './proof-library.ts';

/**
 * The scenes that Proofs starts with, bottom first: the Index, and then the first unsolved proof of
 * `openingPack` if one is given. That pack must be in the library.
 */
export function createInitialProofScenes(
  library: ProofLibrary,
  openingPack: Pack | null,
): [Scene, ...Scene[]] {
  const index = createIndexScene(library, openingPack);
  return openingPack ? [index, index.createSelectedProofScene()] : [index];
}

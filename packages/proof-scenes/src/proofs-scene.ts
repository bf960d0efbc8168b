import type { Scene } from '@void-gladiator/protocol';
import type { ProofLibrary } from './library.ts';
import type { Pack } from '@void-gladiator/proof-core';
import { createIndexScene } from './index-scene.ts';
import { createSceneStack } from './navigator.ts';

/** All of Proofs. Given one of the library's packs, it goes straight to a proof of that. */
export const createProofsScene = (library: ProofLibrary, opening: Pack | null): Scene =>
  createSceneStack((navigator) => {
    const index = createIndexScene(library, navigator, opening);
    return opening ? [index, index.proofScene()] : [index];
  });

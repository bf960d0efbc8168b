import { isSameId, loadBuiltInPacks, type Pack } from '@void-gladiator/proof-core';
import { createInitialProofScenes, type ProofLibrary } from '@void-gladiator/proof-scenes';
import type { Scene } from '@void-gladiator/protocol';
import type { Services } from '../services.ts';
import { openProofLibrary } from './proof-library.ts';

/** A pack that reuses a built-in world's id gets another, so its wins do not count for that world. */
function withOwnId(pack: Pack): Pack {
  const world = loadBuiltInPacks().find(({ id }) => isSameId(id, pack.id));
  return world && world.source !== pack.source ? { ...pack, id: `${pack.id}-copy` } : pack;
}

/** Lists a pack without installing it. It hides an installed pack that has the same id. */
function withExtraPack(library: ProofLibrary, extra: Pack): ProofLibrary {
  const hasExtraId = ({ id }: Pack): boolean => isSameId(id, extra.id);
  const hidden = library.packs().find(hasExtraId);
  return {
    ...library,
    packs() {
      const packs = library.packs();
      if (!packs.some(hasExtraId)) return [...packs, extra];
      return packs.map((pack) => (pack === hidden ? extra : pack));
    },
  };
}

/** The scenes that Proofs starts with: the Index, and a proof of `pack` over it if one is given. */
export function createProofsFromStore(services: Services, pack: Pack | null): [Scene, ...Scene[]] {
  const library = openProofLibrary(services);
  const extra = pack && withOwnId(pack);
  return createInitialProofScenes(extra ? withExtraPack(library, extra) : library, extra);
}

import {
  builtInPacks,
  createProofsScene,
  sameId,
  type Pack,
  type ProofLibrary,
} from '@void-gladiator/proof-core';
import type { Scene } from '@void-gladiator/protocol';
import { createBoardPainter } from '@void-gladiator/renderer-ansi/board';
import type { World } from '../game/world.ts';
import { openLibrary } from './library.ts';

/** A file that borrows a built-in world's id must not earn that world's marks. */
function asGuest(pack: Pack): Pack {
  const world = builtInPacks().find(({ id }) => sameId(id, pack.id));
  return world && world.source !== pack.source ? { ...pack, id: `${pack.id}-copy` } : pack;
}

/** The pack is listed without being installed, in place of an installed one with its id. */
function withGuest(library: ProofLibrary, guest: Pack): ProofLibrary {
  const isGuest = ({ id }: Pack): boolean => sameId(id, guest.id);
  const replaced = library.packs().find(isGuest);
  return {
    ...library,
    packs() {
      const packs = library.packs();
      if (!packs.some(isGuest)) return [...packs, guest];
      return packs.map((pack) => (pack === replaced ? guest : pack));
    },
  };
}

export function openProofs(world: World, pack: Pack | null): Scene {
  const library = openLibrary(world.saves.store);
  const guest = pack && asGuest(pack);
  world.paintBoardsWith(createBoardPainter());
  return createProofsScene(guest ? withGuest(library, guest) : library, guest);
}

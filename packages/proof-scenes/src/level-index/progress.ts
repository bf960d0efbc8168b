// How far the player has got with a proof or a world.
import type { Level, Pack } from '@void-gladiator/proof-core';
import type { ProofProgress } from '@void-gladiator/protocol';
import type { ProofLibrary } from '../proof-library.ts';
import { earnsStar } from '../proof/earns-star.ts';
import { isHalfDone } from '../proof/stored-attempt.ts';

const isSolved = (library: ProofLibrary, pack: Pack, { id }: Level): boolean =>
  library.bestMoves(pack.id, id) !== null || library.hasHintedWin(pack.id, id);

/** The index of the world's first unsolved proof, or -1 if the world is complete. */
export const findFirstUnsolved = (library: ProofLibrary, pack: Pack): number =>
  pack.levels.findIndex((level) => !isSolved(library, pack, level));

export function progressOf(library: ProofLibrary, pack: Pack, level: Level): ProofProgress {
  if (earnsStar(level, library.bestMoves(pack.id, level.id))) return 'shortest';
  if (isSolved(library, pack, level)) return 'solved';
  return isHalfDone(library, pack.id, level) ? 'started' : 'unsolved';
}

/** The first world with an unsolved proof after this one, going round to the start if need be. */
export function findNextUnfinishedWorld(library: ProofLibrary, { id }: Pack): Pack | undefined {
  const packs = library.packs();
  const after = packs.findIndex((pack) => pack.id === id) + 1;
  return [...packs.slice(after), ...packs.slice(0, after)].find(
    (pack) => findFirstUnsolved(library, pack) >= 0,
  );
}

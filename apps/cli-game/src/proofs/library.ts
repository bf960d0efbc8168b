import type { Store } from '@void-gladiator/persistence';
import { openProofShelf, type ProofShelf } from '@void-gladiator/persistence/proofs';
import {
  builtInPacks,
  normalizePack,
  type Pack,
  type PackProblem,
  type ProofLibrary,
  sameId,
} from '@void-gladiator/proof-core';
import { Failure } from '../exit.ts';
import { spellOut } from '../reports/spell-out.ts';
import { openSaves } from '../saves.ts';
import { readFileOrCode } from './pack-file.ts';
import { shareCodeOf } from './share-code.ts';

const findPack = (packs: readonly Pack[], id: string): Pack | undefined =>
  packs.find((pack) => sameId(pack.id, id));

const takenId = ({ id }: Pack): string =>
  `"${id}" is the id of a built-in world, so give the pack another.`;

function withInstalled(worlds: readonly Pack[], shelf: ProofShelf): Pack[] {
  const installed: Pack[] = [];
  for (const { source, passOver } of shelf.packs()) {
    const reading = normalizePack(source);
    if (!reading.ok) passOver(reading.problem.message);
    else if (findPack(worlds, reading.pack.id)) passOver(takenId(reading.pack));
    else installed.push(reading.pack);
  }
  return [...worlds, ...installed.sort((a, b) => a.title.localeCompare(b.title))];
}

export function openLibrary(store: Store): ProofLibrary {
  const shelf = openProofShelf(store);
  const worlds = builtInPacks();
  let packs: Pack[] | null = null;
  return {
    packs: () => (packs ??= withInstalled(worlds, shelf)),
    bestMoves: shelf.wins.bestMoves,
    recordWin: shelf.wins.record,
    read: readFileOrCode,
    install(pack) {
      if (findPack(worlds, pack.id)) return takenId(pack);
      if (!shelf.install(pack.id, pack.source))
        return 'The pack could not be written to the data folder.';
      packs = null;
      return null;
    },
    share(pack) {
      const code = shareCodeOf(pack);
      return { code, file: shelf.keepCode(pack.id, code) };
    },
    draft: shelf.draft,
    saveDraft: shelf.saveDraft,
    now: () => performance.now(),
  };
}

export const packFailure = ({ code, message }: PackProblem): Failure =>
  new Failure(spellOut(`${message} [${code}]`));

/** A file, a share code, or the id of a pack in the Index. Only an id opens the data folder. */
export function readPackArgument(text: string): Pack {
  const reading = readFileOrCode(text);
  if (reading.ok) return reading.pack;
  if (reading.problem.code !== 'not_found') throw packFailure(reading.problem);
  const saves = openSaves();
  const packs = openLibrary(saves.store).packs();
  saves.printNotices();
  const pack = findPack(packs, text.trim());
  if (pack) return pack;
  const ids = packs.map(({ id }) => id).join(', ');
  const message = `${reading.problem.message} The packs in the Index are ${ids}.`;
  throw packFailure({ ...reading.problem, message });
}

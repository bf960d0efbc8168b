import { FEATS } from '@void-gladiator/content';
import { openProofStore, type ProofStore } from '@void-gladiator/persistence/proofs';
import {
  encodeShareCode,
  isSameId,
  loadBuiltInPacks,
  normalizePack,
  type Pack,
} from '@void-gladiator/proof-core';
import type { ProofLibrary } from '@void-gladiator/proof-scenes';
import { findById } from '@void-gladiator/shared';
import { listAnnouncements } from '../career/announcements.ts';
import type { Services } from '../services.ts';
import { createPackLinks } from './pack-links.ts';
import { readPack } from './read-pack.ts';

const hasPack = (packs: readonly Pack[], { id }: Pack): boolean =>
  packs.some((pack) => isSameId(pack.id, id));

const reservedIdMessage = ({ id }: Pack): string =>
  `"${id}" is the id of a built-in world, so give the pack another.`;

function isFeatOfWorld(featId: string, packId: string): boolean {
  const goal = findById(FEATS, featId)?.goal;
  return goal?.scope === 'proofs' && goal.world === packId;
}

/** Returns the installed packs, sorted by title. An invalid pack is skipped, with a notice. */
function loadInstalledPacks(proofStore: ProofStore, builtIn: readonly Pack[]): Pack[] {
  const installed: Pack[] = [];
  for (const { source, warnUnused } of proofStore.listPacks()) {
    const result = normalizePack(source);
    if (!result.ok) warnUnused(result.problem.message);
    else if (hasPack(builtIn, result.pack)) warnUnused(reservedIdMessage(result.pack));
    else installed.push(result.pack);
  }
  return installed.sort((a, b) => a.title.localeCompare(b.title));
}

/** The built-in and installed packs, the player's wins and attempts, and the Workshop's draft. */
export function openProofLibrary({ platform, store, career }: Services): ProofLibrary {
  const proofStore = openProofStore(store);
  const builtIn = loadBuiltInPacks();
  let packs: Pack[] | null = null;

  return {
    packs: () => (packs ??= [...builtIn, ...loadInstalledPacks(proofStore, builtIn)]),
    bestMoves: proofStore.wins.bestMoves,
    recordWin(packId, levelId, moves) {
      proofStore.wins.record(packId, levelId, moves);
      career.refresh();
    },
    hasHintedWin: proofStore.hintedWins.has,
    recordHintedWin(packId, levelId) {
      proofStore.hintedWins.record(packId, levelId);
      career.refresh();
    },
    attempts: proofStore.attempts,
    findWorldFeat(packId) {
      const feats = store.career.load().feats.filter((id) => isFeatOfWorld(id, packId));
      return listAnnouncements({ feats, ranks: {} })[0] ?? null;
    },
    readPack: (fileOrCode) => readPack(fileOrCode, platform),
    pickFile: platform.files && (() => platform.files?.pick(['.json', '.txt'])),
    install(pack) {
      if (hasPack(builtIn, pack)) return reservedIdMessage(pack);
      if (!proofStore.installPack(pack.id, pack.source)) {
        return `The pack could not be written to ${platform.wording.dataPlace}.`;
      }
      packs = null;
      return null;
    },
    share(pack) {
      const code = encodeShareCode(pack);
      return { code, file: proofStore.exportShareCode(pack.id, code) };
    },
    links: createPackLinks(platform),
    loadDraft: proofStore.loadDraft,
    saveDraft: proofStore.saveDraft,
    nowMs: () => platform.clock.nowMs(),
  };
}

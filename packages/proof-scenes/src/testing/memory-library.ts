import { parsePackText } from '@void-gladiator/proof-core';

/** An in-memory `ProofLibrary`. A share code is plain JSON, and the clock advances when read. */
export function createMemoryLibrary(storedDraft = null) {
  const installed = new Map();
  const bests = new Map();
  const hintedWins = new Set();
  const attempts = new Map();
  let nowMs = 0;
  return {
    bests,
    packs: () => [...installed.values()],
    bestMoves: (packId, levelId) => bests.get(`${packId}/${levelId}`) ?? null,
    recordWin: (packId, levelId, moves) => bests.set(`${packId}/${levelId}`, moves),
    hasHintedWin: (packId, levelId) => hintedWins.has(`${packId}/${levelId}`),
    recordHintedWin: (packId, levelId) => hintedWins.add(`${packId}/${levelId}`),
    attempts: {
      load: (packId, levelId) => attempts.get(`${packId}/${levelId}`) ?? null,
      save: (packId, levelId, attempt) =>
        attempts.set(`${packId}/${levelId}`, JSON.parse(JSON.stringify(attempt))),
      flush() {},
    },
    findWorldFeat: () => null,
    readPack: parsePackText,
    install: (pack) => (installed.set(pack.id, pack), null),
    share: (pack) => ({ code: JSON.stringify(pack.source), file: null }),
    loadDraft: () => storedDraft,
    saveDraft: (source) => (storedDraft = JSON.parse(JSON.stringify(source))),
    nowMs: () => (nowMs += 0.25),
  };
}

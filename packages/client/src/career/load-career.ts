import type { FeatGoal } from '@void-gladiator/content';
import {
  listResults,
  mergeProgress,
  type CareerProgress,
  type Store,
} from '@void-gladiator/persistence';
import { findFeatGains, findGains } from './gains.ts';
import { sumEarlierRuns, sumLifetimeFigures, type LifetimeFigures } from './lifetime-figures.ts';
import { factsFromRecord } from './record-facts.ts';

/** The stored career, with all that the records, the saved runs and the won proofs add to it. */
export interface Career extends CareerProgress {
  lifetime: LifetimeFigures;
}

/** Reads several folders, and writes nothing. Do not call it every frame. */
export function loadCareer(store: Store): Career {
  const results = listResults(store.records());
  const saved = store.savedRuns.list();
  const career = results.reduce(
    (soFar, result) => mergeProgress(soFar, findGains(soFar, factsFromRecord(result))),
    mergeProgress(store.career.load(), { earlierFigures: sumEarlierRuns(results, saved) }),
  );
  const lifetime = sumLifetimeFigures(career, saved);
  const totals = { kills: lifetime.kills, gladiatorsWithWins: Object.keys(career.ranks).length };
  const proofsWon = store.countProofsWon();

  function measure(goal: FeatGoal): number {
    if (goal.scope === 'career') return totals[goal.measure];
    return goal.scope === 'proofs' ? (proofsWon.get(goal.world) ?? 0) : 0;
  }
  return { ...mergeProgress(career, findFeatGains(career, measure)), lifetime };
}

/**
 * Stores what the career has only from other files, since records are pruned. Returns the ids of the
 * feats that were not stored before.
 */
export function storeProvenProgress(store: Store): string[] {
  const stored = store.career.load();
  const { feats, ranks, earlierFigures } = loadCareer(store);
  const newFeats = feats.filter((id) => !stored.feats.includes(id));
  const isHigher = (now: Record<string, number>, before: Record<string, number>): boolean =>
    Object.entries(now).some(([key, value]) => value > (before[key] ?? 0));
  if (
    newFeats.length > 0 ||
    isHigher(ranks, stored.ranks) ||
    isHigher(earlierFigures, stored.earlierFigures)
  )
    store.career.add({ feats: newFeats, ranks, earlierFigures });
  return newFeats;
}

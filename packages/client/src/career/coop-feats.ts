import type { CoopMeasure } from '@void-gladiator/content';
import type { CareerNews } from '@void-gladiator/game-core';
import type { Store } from '@void-gladiator/persistence';
import type { MatchResult } from '@void-gladiator/protocol';
import { listAnnouncements } from './announcements.ts';
import { measureWhileConditionsHold } from './fight-facts.ts';
import { findFeatGains, hasGains } from './gains.ts';
import { chooseNearGoal } from './next-goal.ts';
import { countWavesCleared } from './record-facts.ts';

function measureMatch(
  { options, summary, tallies }: MatchResult,
  seat: number,
): Record<CoopMeasure, number> {
  const damages = tallies.map(({ damage }) => damage);
  return {
    won: Number(summary.outcome === 'won'),
    wavesCleared: countWavesCleared({ ...summary, mode: options.mode }),
    players: tallies.length,
    revivals: tallies[seat]?.revivals ?? 0,
    fewestParries: Math.min(...tallies.map(({ parries }) => parries)),
    damageBalance: Math.min(...damages) / Math.max(1, ...damages),
  };
}

/** Stores the feats that a finished match earns the player in `seat`, and how near it came to others. */
export function awardCoopFeats(store: Store, result: MatchResult, seat: number): CareerNews {
  const measures = measureMatch(result, seat);
  const circumstances = { difficulty: result.options.difficulty, masteries: [], waveDamage: {} };
  const featGains = findFeatGains(store.career.load(), (goal) =>
    goal.scope === 'coop' ? measureWhileConditionsHold(goal, measures, circumstances) : 0,
  );
  const gains = { ...featGains, ranks: {} };
  if (hasGains(gains)) store.career.add(gains);
  const matchCount = store.coopRecords.load().recent.length;
  return {
    earned: listAnnouncements(gains),
    nextGoal: chooseNearGoal(store.career.load(), matchCount - 1, ({ scope }) => scope === 'coop'),
  };
}

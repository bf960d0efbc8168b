import type { BotRunResult } from './bot-run.ts';
import { groupBy, mean, sum } from './statistics.ts';

export interface MasteryStatistics {
  school: string;
  runs: number;
  wins: number;
}

export interface DamageSourceStatistics {
  source: string;
  /** The runs in which the source dealt damage. */
  runs: number;
  /** Its mean share of the damage of those runs, 0 to 1. */
  share: number;
}

/** The masteries that were reached, the most common first. */
export function computeMasteryStatistics(
  runs: readonly Pick<BotRunResult, 'masteries' | 'won'>[],
): MasteryStatistics[] {
  const reached = runs.flatMap(({ masteries, won }) =>
    masteries.map((school) => ({ school, won })),
  );
  return groupBy(reached, ({ school }) => school)
    .map(([school, all]) => ({
      school,
      runs: all.length,
      wins: all.filter(({ won }) => won).length,
    }))
    .sort((a, b) => b.runs - a.runs);
}

/** The sources of damage, the largest over the whole batch first. Each run counts equally. */
export function computeDamageStatistics(
  runs: readonly Pick<BotRunResult, 'damage'>[],
): DamageSourceStatistics[] {
  const shares = runs.flatMap(({ damage }) => {
    const total = sum(Object.values(damage));
    return Object.entries(damage)
      .filter(([, amount]) => amount > 0)
      .map(([source, amount]) => ({ source, share: amount / total }));
  });
  return groupBy(shares, ({ source }) => source)
    .map(([source, all]) => ({
      source,
      runs: all.length,
      share: mean(all.map(({ share }) => share)),
    }))
    .sort((a, b) => b.runs * b.share - a.runs * a.share);
}

import type { BotName, PickOptions } from '@void-gladiator/autopilot';
import type { RunOptions } from '@void-gladiator/protocol';
import { playBotRun, type BotRunResult } from './bot-run.ts';
import {
  computeDamageStatistics,
  computeMasteryStatistics,
  type DamageSourceStatistics,
  type MasteryStatistics,
} from './build-statistics.ts';
import { groupBy, computeQuartiles, type Quartiles } from './statistics.ts';
import { computeUpgradeStatistics, type UpgradeStatistics } from './upgrade-statistics.ts';

export interface SimulationBatch {
  bot: BotName;
  picking: PickOptions;
  options: Omit<RunOptions, 'seed'>;
  seeds: readonly string[];
}

export interface SimulationResult extends Omit<SimulationBatch, 'seeds'> {
  runs: BotRunResult[];
  wins: number;
  stalls: number;
  wave: Quartiles;
  ticks: Quartiles;
  /** The length of the runs that were won; `null` if none was. */
  winningTicks: Quartiles | null;
  score: Quartiles;
  /** How many runs were lost in each wave, earliest first. */
  falls: { wave: number; runs: number }[];
  /** The causes of death, most common first. */
  deaths: { cause: string; runs: number }[];
  upgrades: UpgradeStatistics[];
  masteries: MasteryStatistics[];
  damageSources: DamageSourceStatistics[];
}

/** `onProgress` is given the runs so far, before each new one begins. */
export function simulateBatch(
  { bot, picking, options, seeds }: SimulationBatch,
  onProgress: (finished: readonly BotRunResult[]) => void,
): SimulationResult {
  const runs: BotRunResult[] = [];
  for (const seed of seeds) {
    onProgress(runs);
    runs.push(playBotRun({ ...options, seed }, bot, picking));
  }
  const won = runs.filter((run) => run.won);
  const lost = runs.filter((run) => !run.won && !run.stalled);
  return {
    runs,
    bot,
    picking,
    options,
    wins: won.length,
    stalls: runs.filter((run) => run.stalled).length,
    wave: computeQuartiles(runs.map((run) => run.wave)),
    ticks: computeQuartiles(runs.map((run) => run.ticks)),
    winningTicks: won.length > 0 ? computeQuartiles(won.map((run) => run.ticks)) : null,
    score: computeQuartiles(runs.map((run) => run.score)),
    falls: groupBy(lost, (run) => run.wave)
      .map(([wave, group]) => ({ wave, runs: group.length }))
      .sort((a, b) => a.wave - b.wave),
    deaths: groupBy(lost, (run) => run.killedBy ?? 'unknown')
      .map(([cause, group]) => ({ cause, runs: group.length }))
      .sort((a, b) => b.runs - a.runs),
    upgrades: computeUpgradeStatistics(runs),
    masteries: computeMasteryStatistics(runs),
    damageSources: computeDamageStatistics(runs),
  };
}

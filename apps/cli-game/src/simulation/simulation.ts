import type { SkillName } from '@void-gladiator/autopilot';
import type { RunOptions } from '@void-gladiator/protocol';
import { playBotRun, type BotRun } from './bot-run.ts';
import { groupBy, spreadOf, type Spread } from './statistics.ts';
import { upgradeEffects, type UpgradeEffect } from './upgrade-effects.ts';

export interface Batch {
  bot: SkillName;
  options: Omit<RunOptions, 'seed'>;
  seeds: readonly string[];
}

export interface Simulation extends Omit<Batch, 'seeds'> {
  runs: BotRun[];
  wins: number;
  stalls: number;
  wave: Spread;
  ticks: Spread;
  /** The length of the runs that were won; `null` if none was. */
  winningTicks: Spread | null;
  score: Spread;
  /** How many runs were lost in each wave, earliest first. */
  falls: { wave: number; runs: number }[];
  /** Commonest first. */
  deaths: { cause: string; runs: number }[];
  upgrades: UpgradeEffect[];
}

/** `onProgress` is given the runs so far, before each new one begins. */
export function simulate(
  { bot, options, seeds }: Batch,
  onProgress: (finished: readonly BotRun[]) => void,
): Simulation {
  const runs: BotRun[] = [];
  for (const seed of seeds) {
    onProgress(runs);
    runs.push(playBotRun({ ...options, seed }, bot));
  }
  const won = runs.filter((run) => run.won);
  const lost = runs.filter((run) => !run.won && !run.stalled);
  return {
    runs,
    bot,
    options,
    wins: won.length,
    stalls: runs.filter((run) => run.stalled).length,
    wave: spreadOf(runs.map((run) => run.wave)),
    ticks: spreadOf(runs.map((run) => run.ticks)),
    winningTicks: won.length > 0 ? spreadOf(won.map((run) => run.ticks)) : null,
    score: spreadOf(runs.map((run) => run.score)),
    falls: groupBy(lost, (run) => run.wave)
      .map(([wave, group]) => ({ wave, runs: group.length }))
      .sort((a, b) => a.wave - b.wave),
    deaths: groupBy(lost, (run) => run.killedBy ?? 'unknown')
      .map(([cause, group]) => ({ cause, runs: group.length }))
      .sort((a, b) => b.runs - a.runs),
    upgrades: upgradeEffects(runs),
  };
}

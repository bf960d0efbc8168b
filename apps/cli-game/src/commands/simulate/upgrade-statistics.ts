// Long runs hold more upgrades, so "runs with it against runs without" makes every upgrade look good.
// Here a run is compared only with runs that were first offered the upgrade after the same wave.
import type { BotRunResult } from './bot-run.ts';
import { groupBy, mean, sum } from './statistics.ts';

type Run = Pick<BotRunResult, 'wave' | 'won' | 'picks'>;

export interface MeanOutcome {
  wave: number;
  winRate: number;
}

export interface UpgradeComparison {
  runs: number;
  taking: MeanOutcome;
  passing: MeanOutcome;
  /** The standard error of the difference in waves; `null` with too few runs to tell. */
  waveError: number | null;
}

export interface UpgradeStatistics {
  name: string;
  offered: number;
  taken: number;
  /** `null` unless, after some wave, one run took it and another did not. */
  comparison: UpgradeComparison | null;
}

/** The runs that first saw an upgrade after the same wave. */
interface Cohort {
  taking: Run[];
  passing: Run[];
}

function cohortsFor(name: string, runs: readonly Run[]): Cohort[] {
  const firstOffers = runs.flatMap((run) => {
    const pick = run.picks.find(({ offered }) => offered.includes(name));
    return pick ? [{ run, pick }] : [];
  });
  return groupBy(firstOffers, ({ pick }) => pick.afterWave)
    .map(([, offers]) => ({
      taking: offers.filter(({ pick }) => pick.taken === name).map(({ run }) => run),
      passing: offers.filter(({ pick }) => pick.taken !== name).map(({ run }) => run),
    }))
    .filter(({ taking, passing }) => taking.length > 0 && passing.length > 0);
}

/** The Mantel-Haenszel weight. A cohort counts for little if either of its groups is small. */
const weightOf = ({ taking, passing }: Cohort): number =>
  (taking.length * passing.length) / (taking.length + passing.length);

function outcomeOf(cohorts: readonly Cohort[], side: keyof Cohort): MeanOutcome {
  const weighted = (valueOf: (run: Run) => number): number =>
    sum(cohorts.map((cohort) => weightOf(cohort) * mean(cohort[side].map(valueOf)))) /
    sum(cohorts.map(weightOf));
  return { wave: weighted(({ wave }) => wave), winRate: weighted(({ won }) => Number(won)) };
}

/** The standard error, from the pooled variance within each group of each cohort. */
function waveErrorOf(cohorts: readonly Cohort[]): number | null {
  const sides = cohorts.flatMap(({ taking, passing }) => [taking, passing]);
  const squares = sides.flatMap((runs) => {
    const centre = mean(runs.map(({ wave }) => wave));
    return runs.map(({ wave }) => (wave - centre) ** 2);
  });
  const freedom = squares.length - sides.length;
  return freedom > 0 ? Math.sqrt(sum(squares) / freedom / sum(cohorts.map(weightOf))) : null;
}

function compare(cohorts: readonly Cohort[]): UpgradeComparison | null {
  if (cohorts.length === 0) return null;
  return {
    runs: sum(cohorts.map(({ taking, passing }) => taking.length + passing.length)),
    taking: outcomeOf(cohorts, 'taking'),
    passing: outcomeOf(cohorts, 'passing'),
    waveError: waveErrorOf(cohorts),
  };
}

/** Every upgrade that was offered, the most often taken first. */
export function computeUpgradeStatistics(runs: readonly Run[]): UpgradeStatistics[] {
  const picks = runs.flatMap((run) => run.picks);
  const names = [...new Set(picks.flatMap(({ offered }) => offered))].sort();
  return names
    .map((name) => ({
      name,
      offered: picks.filter(({ offered }) => offered.includes(name)).length,
      taken: picks.filter(({ taken }) => taken === name).length,
      comparison: compare(cohortsFor(name, runs)),
    }))
    .sort((a, b) => b.taken / b.offered - a.taken / a.offered);
}

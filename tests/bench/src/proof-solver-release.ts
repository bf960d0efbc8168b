// The solver beside the release's, on the release's own proofs.
import { createSearch, normalizePack, type Level } from '@void-gladiator/proof-core';
import { loadReleaseSolver, readReleaseCheckout, skippedWithoutRelease } from './release-build.ts';
import type { MeasurePart } from './results-table.ts';
import { sum } from './statistics.ts';
import { bestOfRounds, timeCpuMicroseconds } from './timing.ts';

const ROUNDS = 3;
const MAX_RATIO = 1;
const ROW = {
  measure: "solver on the release's proofs",
  target: `${MAX_RATIO}× the release's time`,
};

function readLevels(source: unknown): readonly Level[] {
  const result = normalizePack(source);
  if (!result.ok) throw new Error(result.problem.message);
  return result.pack.levels;
}

/** Throws unless both solvers find the same solution, after the same number of states. */
function timeBoth(id: string, solvers: (() => ReturnType<typeof createSearch>)[]): number[] {
  const answers = new Set<string>();
  const times = bestOfRounds(
    ROUNDS,
    solvers.map(
      (start) => () =>
        timeCpuMicroseconds(() => {
          const result = start().advance(Infinity);
          answers.add(`${result?.solution?.join('')} after ${result?.states} states`);
        }),
    ),
  );
  if (answers.size > 1) throw new Error(`The solvers differ on ${id}: ${[...answers].join(', ')}.`);
  return times;
}

export const measure: MeasurePart = async () => {
  const checkout = readReleaseCheckout();
  if (checkout === null) return [skippedWithoutRelease(ROW)];
  const release = await loadReleaseSolver(checkout);
  const times = release
    .loadBuiltInPacks()
    .flatMap(({ source, levels }) =>
      readLevels(source).map((level, index) =>
        timeBoth(level.id, [
          () => createSearch(level),
          () => release.createSearch(levels[index] as Level),
        ]),
      ),
    );
  const totalSeconds = (solver: number): number =>
    sum(times.map((each) => each[solver] ?? NaN)) / 1e6;
  const [today, before] = [totalSeconds(0), totalSeconds(1)];
  const details = `${times.length} proofs in ${today.toFixed(1)} s; release ${before.toFixed(1)} s`;
  return [
    {
      ...ROW,
      result: `${(today / before).toFixed(2)}×: ${details}`,
      met: today / before <= MAX_RATIO,
    },
  ];
};

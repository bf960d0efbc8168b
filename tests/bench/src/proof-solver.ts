// The solver: its speed on the built-in proofs, and its memory on a level too large to exhaust.
import {
  loadBuiltInPacks,
  createSearch,
  normalizePack,
  type Level,
} from '@void-gladiator/proof-core';
import type { MeasurePart, ResultRow } from './results-table.ts';
import { sum } from './statistics.ts';
import { bestOfRounds, timeCpuMicroseconds } from './timing.ts';

/** The target for the CPU time of a thousand successor states, in reference frames. */
const MAX_RATIO_PER_1000_SUCCESSORS = 9.5;
const MAX_MEGABYTES = 300;
const SEARCH_LIMIT_STATES = 1_000_000;
const ROUNDS = 3;

/** A level with eight rocks and nine words to push, and no WIN, so its search never succeeds. */
const UNWINNABLE_PACK = {
  version: 1,
  id: 'unwinnable',
  title: 'Unwinnable',
  legend: {
    h: { thing: 'hero' },
    r: { thing: 'rock' },
    w: { thing: 'wall' },
    H: { word: 'hero' },
    R: { word: 'rock' },
    W: { word: 'wall' },
    '=': { word: 'is' },
    Y: { word: 'you' },
    P: { word: 'push' },
    S: { word: 'stop' },
  },
  levels: [
    {
      id: 'unwinnable',
      rows: [
        'H=Y...........',
        '....r....r....',
        '.R=P..ww......',
        '.....r..r.W=S.',
        '..ww...h......',
        '.....r..r..ww.',
        '..r...........',
        '......ww..r...',
        '..............',
      ],
    },
  ],
};

function measureMemory(): ResultRow {
  const result = normalizePack(UNWINNABLE_PACK);
  if (!result.ok) throw new Error(result.problem.message);
  for (const level of result.pack.levels) {
    const states = createSearch(level, { limit: SEARCH_LIMIT_STATES }).advance(Infinity)?.states;
    if (states !== SEARCH_LIMIT_STATES)
      throw new Error(`The unwinnable level has only ${states} states.`);
  }
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  return {
    measure: 'memory of a search of a million states',
    target: `${MAX_MEGABYTES} MB`,
    result: `${megabytes.toFixed(0)} MB`,
    met: megabytes < MAX_MEGABYTES,
  };
}

/** Solves the level, and returns how many successor states the search generated. */
function solve(level: Level): number {
  const search = createSearch(level);
  if (search.advance(Infinity)?.result !== 'SOLVED') throw new Error(`${level.id} is not solved.`);
  return search.successors();
}

async function measureSpeed(): Promise<ResultRow> {
  // The reference is loaded late, so that blessed does not count towards the search's memory.
  const { compareWithReference, createReferenceTimer } = await import('./reference-frame.ts');
  const levels = loadBuiltInPacks().flatMap((pack) => pack.levels);
  let successors = 0;
  const solveAll = (): void => {
    successors = sum(levels.map(solve));
  };
  const timeReference = createReferenceTimer();
  const [totalUs = NaN, referenceUs = NaN] = bestOfRounds(ROUNDS, [
    () => timeCpuMicroseconds(solveAll),
    timeReference,
  ]);
  const formatThousands = (count: number): string => `${(count / 1000).toFixed(0)}k`;
  const perSecond = formatThousands((successors / totalUs) * 1e6);
  return {
    measure: 'solver on the built-in proofs, 1000 successors',
    ...compareWithReference({
      measuredUs: (totalUs / successors) * 1000,
      referenceUs,
      maxRatio: MAX_RATIO_PER_1000_SUCCESSORS,
      details: `${perSecond} a second, ${formatThousands(successors)} in ${levels.length} proofs`,
    }),
  };
}

/** Memory is measured first, because the figure is the peak of the whole process. */
export const measure: MeasurePart = async () => [measureMemory(), await measureSpeed()];

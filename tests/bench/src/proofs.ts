// The solver: its speed on the built-in proofs, and its memory on a level too large to exhaust.
import { builtInPacks, createSearch, normalizePack, type Level } from '@void-gladiator/proof-core';
import type { Part, Row } from './row.ts';
import { bestOfRounds, cpuMicroseconds } from './timing.ts';

const TARGET_SUCCESSORS_PER_SECOND = 300_000;
const TARGET_MEGABYTES = 300;
const STATES = 1_000_000;
const ROUNDS = 3;

/** Eight rocks and nine words to push about, and no WIN. */
const QUARRY = {
  version: 1,
  id: 'quarry',
  title: 'Quarry',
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
      id: 'quarry',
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

function memoryRow(): Row {
  const reading = normalizePack(QUARRY);
  if (!reading.ok) throw new Error(reading.problem.message);
  for (const level of reading.pack.levels) {
    const states = createSearch(level, { limit: STATES }).advance(Infinity)?.states;
    if (states !== STATES) throw new Error(`The quarry has only ${states} states.`);
  }
  const megabytes = (process.resourceUsage().maxRSS * 1024) / 1e6;
  return {
    measure: 'memory of a search of a million states',
    target: `${TARGET_MEGABYTES} MB`,
    result: `${megabytes.toFixed(0)} MB`,
    met: megabytes < TARGET_MEGABYTES,
  };
}

/** Gives the number of turns played. */
function solve(level: Level): number {
  const search = createSearch(level);
  if (search.advance(Infinity)?.result !== 'SOLVED') throw new Error(`${level.id} is not solved.`);
  return search.successors();
}

function speedRow(): Row {
  const levels = builtInPacks().flatMap((pack) => pack.levels);
  let successors = 0;
  const solveAll = (): void => {
    successors = levels.reduce((sum, level) => sum + solve(level), 0);
  };
  const [microseconds = NaN] = bestOfRounds(ROUNDS, [() => cpuMicroseconds(solveAll)]);
  const perSecond = (successors / microseconds) * 1e6;
  const thousands = (count: number): string => `${(count / 1000).toFixed(0)}k`;
  return {
    measure: 'solver on the built-in proofs',
    target: `${thousands(TARGET_SUCCESSORS_PER_SECOND)} successors a second`,
    result: `${thousands(perSecond)} a second; ${thousands(successors)} in ${levels.length} proofs`,
    met: perSecond >= TARGET_SUCCESSORS_PER_SECOND,
  };
}

/** Memory is first, since it reads the peak of the whole process. */
export const measure: Part = () => [memoryRow(), speedRow()];

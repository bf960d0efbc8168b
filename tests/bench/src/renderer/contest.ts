import type { CellBuffer } from '@void-gladiator/renderer-ansi/cells';
import type { Part, Row } from '../row.ts';
import { bestOfRounds } from '../timing.ts';
import { openBlessed } from './blessed.ts';
import { bossFrames } from './boss-frames.ts';
import { checkOutput } from './check.ts';
import { enter, type PlayerSetup } from './driver.ts';
import { buildNcurses, enterNcurses } from './ncurses.ts';
import { openOurs } from './ours.ts';
import { openTerminalKit } from './terminal-kit.ts';
import { calmFrames, idleFrames, shakeFrames, stormFrames } from './workloads.ts';

const ROUNDS = 3;
/** Of the passes in a round: one may be too short to bring a renderer's data into the cache. */
const PASS_BUDGET_MS = 60;
const MAX_CPU_RATIO = 0.25;

interface Workload {
  name: string;
  frames(): CellBuffer[] | Promise<CellBuffer[]>;
  mostByteRatio: number;
}

const WORKLOADS: Workload[] = [
  { name: 'calm', frames: calmFrames, mostByteRatio: 0.7 },
  { name: 'storm', frames: stormFrames, mostByteRatio: 0.5 },
  { name: 'shake', frames: shakeFrames, mostByteRatio: 0.5 },
  { name: 'idle', frames: idleFrames, mostByteRatio: 0 },
  { name: 'boss fight', frames: bossFrames, mostByteRatio: 0.7 },
];

const meanBytes = ({ outputs: [, ...rest] }: PlayerSetup): number =>
  rest.reduce((total, bytes) => total + bytes.length, 0) / rest.length;

function bestPass(entrant: PlayerSetup): number {
  const endMs = performance.now() + PASS_BUDGET_MS;
  let best = entrant.time();
  while (performance.now() < endMs) best = Math.min(best, entrant.time());
  return best;
}

/** `figures` go with `entrants`, of which ours is the first. */
function compare(
  entrants: PlayerSetup[],
  figures: number[],
  unit: string,
  most: number,
): Omit<Row, 'measure'> {
  const [ours = NaN, ...peers] = figures;
  const best = Math.min(...peers);
  const digits = (figure: number): string => figure.toFixed(figure > 0 && figure < 100 ? 1 : 0);
  const others = peers.map((figure, i) => `${entrants[i + 1]?.name} ${digits(figure)}`);
  const ratio = best > 0 ? `${(ours / best).toFixed(2)}×: ` : '';
  return {
    target: most > 0 ? `${most}× the best peer` : `0 ${unit}`,
    result: `${ratio}${digits(ours)} ${unit}; ${others.join(', ')}`,
    met: ours <= best * most,
  };
}

export const measure: Part = async () => {
  const hasNcurses = buildNcurses();
  if (!hasNcurses) console.error('ncurses is left out: it needs `cc` and the ncursesw headers.');
  const byteRows: Row[] = [];
  const cpuRows: Row[] = [];
  for (const { name, mostByteRatio, ...workload } of WORKLOADS) {
    const frames = await workload.frames();
    const entrants = [
      enter('ours', openOurs, frames),
      enter('blessed', openBlessed, frames),
      enter('terminal-kit', openTerminalKit, frames),
      ...(hasNcurses ? [enterNcurses(frames)] : []),
    ];
    for (const entrant of entrants) await checkOutput(entrant, frames);
    const bytes = compare(entrants, entrants.map(meanBytes), 'B', mostByteRatio);
    byteRows.push({ measure: `bytes a frame, ${name}`, ...bytes });
    const times = bestOfRounds(
      ROUNDS,
      entrants.map((entrant) => () => bestPass(entrant)),
    );
    cpuRows.push({
      measure: `CPU a frame, ${name}`,
      ...compare(entrants, times, 'µs', MAX_CPU_RATIO),
    });
  }
  return [...byteRows, ...cpuRows];
};

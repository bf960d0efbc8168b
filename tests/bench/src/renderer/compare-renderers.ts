// Compares the bytes and CPU time of our encoder with those of blessed, terminal-kit and ncurses.
import type { AnsiCells } from '@void-gladiator/renderer-ansi/encoder';
import type { MeasurePart, ResultRow } from '../results-table.ts';
import { bestOfRounds } from '../timing.ts';
import { openBlessed } from './drivers/blessed.ts';
import { createBossFightFrames } from './workloads/boss-fight-frames.ts';
import { verifyOutput } from './verify-output.ts';
import { prepareRenderer, type PreparedRenderer } from './renderer-harness.ts';
import { buildNcurses, prepareNcurses } from './drivers/ncurses.ts';
import { openOurEncoder } from './drivers/our-encoder.ts';
import { openTerminalKit } from './drivers/terminal-kit.ts';
import {
  createCalmFrames,
  createIdleFrames,
  createShakeFrames,
  createStormFrames,
} from './workloads/synthetic-frames.ts';

const ROUNDS = 3;
/** A renderer repeats its workload for this long in each round, so that the CPU cache is warm. */
const PASS_BUDGET_MS = 60;
const MAX_CPU_RATIO = 0.25;

interface RendererWorkload {
  name: string;
  frames(): AnsiCells[] | Promise<AnsiCells[]>;
  maxByteRatio: number;
}

const WORKLOADS: RendererWorkload[] = [
  { name: 'calm', frames: createCalmFrames, maxByteRatio: 0.7 },
  { name: 'storm', frames: createStormFrames, maxByteRatio: 0.5 },
  { name: 'shake', frames: createShakeFrames, maxByteRatio: 0.5 },
  { name: 'idle', frames: createIdleFrames, maxByteRatio: 0 },
  { name: 'boss fight', frames: createBossFightFrames, maxByteRatio: 0.7 },
];

const meanFrameBytes = ({ outputs: [, ...rest] }: PreparedRenderer): number =>
  rest.reduce((total, bytes) => total + bytes.length, 0) / rest.length;

function timeBestPass(renderer: PreparedRenderer): number {
  const endMs = performance.now() + PASS_BUDGET_MS;
  let best = renderer.timeFrameMicroseconds();
  while (performance.now() < endMs) best = Math.min(best, renderer.timeFrameMicroseconds());
  return best;
}

/** `figures` has one number for each renderer. Ours is the first, and the rest are the peers. */
function compareWithPeers(
  renderers: PreparedRenderer[],
  figures: number[],
  unit: string,
  maxRatio: number,
): Omit<ResultRow, 'measure'> {
  const [ours = NaN, ...peers] = figures;
  const best = Math.min(...peers);
  const formatFigure = (figure: number): string =>
    figure.toFixed(figure > 0 && figure < 100 ? 1 : 0);
  const others = peers.map((figure, i) => `${renderers[i + 1]?.name} ${formatFigure(figure)}`);
  const ratio = best > 0 ? `${(ours / best).toFixed(2)}×: ` : '';
  return {
    target: maxRatio > 0 ? `${maxRatio}× the best peer` : `0 ${unit}`,
    result: `${ratio}${formatFigure(ours)} ${unit}; ${others.join(', ')}`,
    met: ours <= best * maxRatio,
  };
}

export const measure: MeasurePart = async () => {
  const hasNcurses = buildNcurses();
  if (!hasNcurses) console.error('ncurses is left out: it needs `cc` and the ncursesw headers.');
  const byteRows: ResultRow[] = [];
  const cpuRows: ResultRow[] = [];
  for (const { name, maxByteRatio, ...workload } of WORKLOADS) {
    const frames = await workload.frames();
    const renderers = [
      prepareRenderer('ours', openOurEncoder, frames),
      prepareRenderer('blessed', openBlessed, frames),
      prepareRenderer('terminal-kit', openTerminalKit, frames),
      ...(hasNcurses ? [prepareNcurses(frames)] : []),
    ];
    for (const renderer of renderers) await verifyOutput(renderer, frames);
    const bytes = compareWithPeers(renderers, renderers.map(meanFrameBytes), 'B', maxByteRatio);
    byteRows.push({ measure: `bytes a frame, ${name}`, ...bytes });
    const times = bestOfRounds(
      ROUNDS,
      renderers.map((renderer) => () => timeBestPass(renderer)),
    );
    cpuRows.push({
      measure: `CPU a frame, ${name}`,
      ...compareWithPeers(renderers, times, 'µs', MAX_CPU_RATIO),
    });
  }
  return [...byteRows, ...cpuRows];
};

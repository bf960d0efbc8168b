// The time of a whole frame with two masteries, beside that of the release from before masteries.
import { LAST_WAVE, UPGRADES, type SchoolId } from '@void-gladiator/content';
import type { RunState } from '@void-gladiator/game-core/internals';
import { TICKS_PER_SECOND, type Command } from '@void-gladiator/protocol';
import type { AnsiRenderSettings } from '@void-gladiator/renderer-ansi';
import { DEFAULT_DISPLAY, toLiveFrame } from './bot-fights.ts';
import * as today from './frame-parts.ts';
import {
  loadRelease,
  readReleaseCheckout,
  skippedWithoutRelease,
  type FrameParts,
} from './release-build.ts';
import type { MeasurePart, ResultRow } from './results-table.ts';
import { mean, percentile } from './statistics.ts';
import { timeBusyMicroseconds } from './timing.ts';

const RELEASE_WAVE = 27;
const MAX_RATIO = 2;
const ROUNDS = 4;
const MAX_TICKS = 1800;
const WINDOWS = [
  { columns: 80, rows: 24 },
  { columns: 200, rows: 60 },
];

/** Every school is in one pair. */
const PAIRS: readonly (readonly SchoolId[])[] = [
  ['storm', 'flame'],
  ['blade', 'wind'],
  ['shield', 'crowd'],
];

interface Fight {
  name: string;
  parts: FrameParts;
  start(): RunState;
  commandsByTick: Command[][];
}

interface FrameCost {
  name: string;
  p99Us: number;
  meanBytes: number;
}

/** Returns every card of these schools, fusions included, but for the bargains. */
const listCards = (schools: readonly SchoolId[]): string[] =>
  Object.entries(UPGRADES)
    .filter(([, card]) => !card.bargain && schools.some((school) => card.schools[0] === school))
    .map(([id]) => id);

/** Lets the bot play one wave, with the wave's ready-made build unless `schools` are given. */
function playFight(parts: FrameParts, firstWave: number, schools?: readonly SchoolId[]): Fight {
  const start = (): RunState => {
    const state = parts.createRun({ ...parts.DEFAULT_RUN, seed: 'bench', firstWave });
    if (schools) for (const player of state.players) player.build = listCards(schools);
    return state;
  };
  const state = start();
  const bot = parts.createAutopilot('expert', 'bench');
  const commandsByTick: Command[][] = [];
  let view = parts.projectView(state);
  const masteries = view.players[0]?.schools?.filter(({ tier }) => tier === 'mastery');
  if (schools && masteries?.length !== schools.length)
    throw new Error(`${schools.join(' and ')} are not mastered`);
  while (
    view.phase === 'fight' &&
    view.hud.wave === firstWave &&
    commandsByTick.length < MAX_TICKS
  ) {
    const commands = bot
      .poll('fight', toLiveFrame(view))
      .actions.map((action) => ({ ...action, player: 0 }));
    commandsByTick.push(commands);
    parts.step(state, commands);
    view = parts.projectView(state);
  }
  return { name: schools?.join(' and ') ?? 'release', parts, start, commandsByTick };
}

function timeFight(
  { name, parts, start, commandsByTick }: Fight,
  display: AnsiRenderSettings,
): FrameCost {
  const state = start();
  const renderer = parts.createAnsiRenderer(parts.LOOKS);
  const bytes: number[] = [];
  const encoder = parts.createViewEncoder();
  const replay = parts.createReplayCompressor(() => {});
  encoder.snapshot(parts.projectView(state));
  const timesUs = commandsByTick.map((commands, index) =>
    timeBusyMicroseconds(() => {
      parts.step(state, commands);
      const view = parts.projectView(state);
      replay.write(JSON.stringify(encoder.delta(view)));
      if ((index + 1) % TICKS_PER_SECOND === 0) replay.flush();
      renderer.advance(toLiveFrame(view));
      bytes.push(renderer.render(display).length);
    }),
  );
  return { name, p99Us: percentile(timesUs, 0.99), meanBytes: mean(bytes) };
}

/** The fights take turns, so that noise affects all alike, and each keeps its best round. */
function timeInTurns(fights: readonly Fight[], display: AnsiRenderSettings): FrameCost[] {
  let best: FrameCost[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    best = fights.map((fight, index) => {
      const cost = timeFight(fight, display);
      const before = best[index];
      return before && before.p99Us < cost.p99Us ? before : cost;
    });
  }
  return best;
}

const formatCost = ({ name, p99Us, meanBytes }: FrameCost): string =>
  `${name} ${(p99Us / 1000).toFixed(2)} ms, ${(meanBytes / 1000).toFixed(1)} kB`;

function compareWithRelease([release, ...pairs]: FrameCost[]): Pick<ResultRow, 'result' | 'met'> {
  const [slowest] = pairs.toSorted((a, b) => b.p99Us - a.p99Us);
  if (!release || !slowest) throw new Error('nothing was measured');
  const ratio = slowest.p99Us / release.p99Us;
  return {
    result: `${ratio.toFixed(2)}×: ${formatCost(slowest)}; ${formatCost(release)}`,
    met: ratio <= MAX_RATIO,
  };
}

export const measure: MeasurePart = async () => {
  const checkout = readReleaseCheckout();
  const target = `${MAX_RATIO}× the release at wave ${RELEASE_WAVE}`;
  if (checkout === null) return [skippedWithoutRelease({ measure: 'two masteries, p99', target })];
  const fights = [
    playFight(await loadRelease(checkout), RELEASE_WAVE),
    ...PAIRS.map((schools) => playFight(today, LAST_WAVE, schools)),
  ];
  return WINDOWS.map((size) => ({
    measure: `two masteries at ${size.columns}×${size.rows}, wave ${LAST_WAVE}, p99`,
    target,
    ...compareWithRelease(timeInTurns(fights, { ...DEFAULT_DISPLAY, ...size })),
  }));
};

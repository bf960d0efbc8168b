// The `export` command of the bundled game: a GIF's size and speed, and each format's memory.
import { spawnSync } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LAST_WAVE } from '@void-gladiator/content';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';
import { countEntities, playWaves, type BotFight } from './bot-fights.ts';
import { bundleGame } from './bundled-game/game-process.ts';
import { SCRATCH_FOLDER } from './paths.ts';
import { recordFight } from './replay-recording.ts';
import type { MeasurePart, ResultRow } from './results-table.ts';

const GIF_SECONDS = 10;
const GIF_WAVES = [26, 27, 28, 29, 30];
const MAX_GIF_MB = 5;
const CLIP_SECONDS = { short: 60, long: 600 };
const MAX_MEMORY_GROWTH = 1.1;

/** Makes the game print what it used, as the last line of its output. */
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))';

interface ExportCost {
  megabytes: number;
  cpuSeconds: number;
  peakMiB: number;
}

type Export = (file: string, ending: string, seconds?: { from: number; to: number }) => ExportCost;

const createExport =
  (game: string): Export =>
  (file, ending, seconds) => {
    const out = join(SCRATCH_FOLDER, `clip.${ending}`);
    const times = seconds ? [`--from=${seconds.from}`, `--to=${seconds.to}`] : [];
    const args = ['--import', REPORT_USAGE, game, 'export', file, '--out', out, ...times];
    const env = {
      VOID_GLADIATOR_BIND: '127.0.0.1',
      VOID_GLADIATOR_HOME: SCRATCH_FOLDER,
      TMPDIR: SCRATCH_FOLDER,
    };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(`export failed: ${stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stdout) as NodeJS.ResourceUsage;
    const megabytes = statSync(out).size / 1e6;
    rmSync(out);
    return { megabytes, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMiB: maxRSS / 1024 };
  };

/** Returns the ten seconds with the most enemies, shots and zones. */
function findBusiestSeconds({ ticks }: BotFight): { from: number; to: number } {
  const starts = Math.floor(ticks.length / TICKS_PER_SECOND) - GIF_SECONDS + 1;
  if (starts < 1) throw new Error('the fight is shorter than a GIF');
  const counts = Array.from({ length: starts }, (_, from) =>
    ticks
      .slice(from * TICKS_PER_SECOND, (from + GIF_SECONDS) * TICKS_PER_SECOND)
      .reduce((sum, { view }) => sum + countEntities(view), 0),
  );
  const from = counts.indexOf(Math.max(...counts));
  return { from, to: from + GIF_SECONDS };
}

function measureGifs(runExport: Export): ResultRow[] {
  const costs = GIF_WAVES.map((wave) => {
    const fight = playWaves(wave, wave);
    return runExport(recordFight(fight), 'gif', findBusiestSeconds(fight));
  });
  const sizes = costs.map(({ megabytes }) => megabytes);
  const slowest = Math.max(...costs.map(({ cpuSeconds }) => cpuSeconds));
  const subject = `a ten-second GIF, worst of waves ${GIF_WAVES[0]} to ${GIF_WAVES.at(-1)}`;
  return [
    {
      measure: `size of ${subject}`,
      target: `${MAX_GIF_MB} MB`,
      result: `${Math.max(...sizes).toFixed(2)} MB; the least ${Math.min(...sizes).toFixed(2)}`,
      met: Math.max(...sizes) < MAX_GIF_MB,
    },
    describeSpeed(`making ${subject}`, slowest),
  ];
}

const describeSpeed = (measure: string, cpuSeconds: number): ResultRow => ({
  measure,
  target: '1× real time',
  result: `${(cpuSeconds / GIF_SECONDS).toFixed(2)}×: ${cpuSeconds.toFixed(1)} s`,
  met: cpuSeconds < GIF_SECONDS,
});

function measureMemory(runExport: Export, file: string, ending: string, end: number): ResultRow {
  const [short = 0, long = 0] = [CLIP_SECONDS.short, CLIP_SECONDS.long].map(
    (seconds) => runExport(file, ending, { from: end - seconds, to: end }).peakMiB,
  );
  return {
    measure: `export's memory, ten times the clip, .${ending}`,
    target: `${MAX_MEMORY_GROWTH}× the short clip's`,
    result: `${(long / short).toFixed(2)}×: ${long.toFixed(0)} MiB against ${short.toFixed(0)}`,
    met: long / short <= MAX_MEMORY_GROWTH,
  };
}

export const measure: MeasurePart = () => {
  const runExport = createExport(bundleGame());
  const run = playWaves(1, LAST_WAVE);
  const file = recordFight(run);
  const end = Math.floor(run.ticks.length / TICKS_PER_SECOND);
  if (end < CLIP_SECONDS.long) throw new Error('the run is shorter than the long clip');
  return [
    ...measureGifs(runExport),
    describeSpeed(
      `finding and making the best GIF of ${Math.round(end / 60)} minutes`,
      runExport(file, 'gif').cpuSeconds,
    ),
    ...['gif', 'wav', 'cast'].map((ending) => measureMemory(runExport, file, ending, end)),
  ];
};

// Looks for memory leaks by playing an hour of the game on a fast clock.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BENCH_FOLDER, SCRATCH_FOLDER } from '../paths.ts';
import type { MeasurePart } from '../results-table.ts';
import { bundleGame, waitForExit, spawnNodeOnPty, onFrame } from './game-process.ts';
import { startScriptedPlayer } from './scripted-player.ts';

const MAX_GROWTH_RATIO = 0.1;
const TIMEOUT_MS = 600_000;

/** One line of the file that fast-clock-preload.js writes. */
interface MemorySample {
  minute: number;
  residentBytes: number;
  liveBytes: number;
}

async function playAnHour(): Promise<{ samples: MemorySample[]; runs: number }> {
  const file = join(SCRATCH_FOLDER, 'memory.jsonl');
  const preload = pathToFileURL(join(BENCH_FOLDER, 'src/bundled-game/fast-clock-preload.js')).href;
  const play = [bundleGame(), 'play', '--wave', '11'];
  const game = spawnNodeOnPty(['--expose-gc', '--import', preload, ...play], { MEMORY_FILE: file });
  let runs = 0;
  onFrame(game, (text) => (runs += Number(text.includes('Game over'))));
  let lastOutput = '';
  game.onData((text) => (lastOutput = (lastOutput + text).slice(-1000)));
  startScriptedPlayer(game, 3);
  const timeout = setTimeout(() => game.kill('SIGKILL'), TIMEOUT_MS);
  const code = await waitForExit(game);
  clearTimeout(timeout);
  if (code !== 0) throw new Error(`the game ended with ${code}: ${JSON.stringify(lastOutput)}`);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return { samples: lines.map((line) => JSON.parse(line) as MemorySample), runs };
}

export const measure: MeasurePart = async () => {
  const { samples, runs } = await playAnHour();
  const [early, late] = samples;
  if (!early || !late || runs < 2) throw new Error('the game was not played for an hour');
  const fields = ['liveBytes', 'residentBytes'] as const;
  const [live, resident] = fields.map((field) =>
    [early, late].map((sample) => (sample[field] / 2 ** 20).toFixed(1)).join(' to '),
  );
  return [
    {
      measure: `memory, minute ${early.minute} to ${late.minute}`,
      target: `flat, within ${MAX_GROWTH_RATIO * 100}%`,
      result: `live ${live} MiB, resident ${resident}, over ${runs} runs`,
      met: fields.every((field) => late[field] <= early[field] * (1 + MAX_GROWTH_RATIO)),
    },
  ];
};

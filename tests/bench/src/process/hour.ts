import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT, SCRATCH } from '../paths.ts';
import type { Part } from '../row.ts';
import { buildGame, exitOf, launchNode, onFrame } from './game-process.ts';
import { keepPlaying } from './restless-player.ts';

const MAX_GROWTH = 0.1;
const PATIENCE_MS = 600_000;

/** A line from hour-clock.js. */
interface Sample {
  minute: number;
  residentBytes: number;
  liveBytes: number;
}

async function playAnHour(): Promise<{ samples: Sample[]; runs: number }> {
  const file = join(SCRATCH, 'memory.jsonl');
  const clock = pathToFileURL(join(PROJECT, 'src/process/hour-clock.js')).href;
  const play = [buildGame(), 'play', '--wave', '11'];
  const game = launchNode(['--expose-gc', '--import', clock, ...play], { MEMORY_FILE: file });
  let runs = 0;
  onFrame(game, (text) => (runs += Number(text.includes('Game over'))));
  let lastWords = '';
  game.onData((text) => (lastWords = (lastWords + text).slice(-1000)));
  keepPlaying(game, 3);
  const limit = setTimeout(() => game.kill('SIGKILL'), PATIENCE_MS);
  const code = await exitOf(game);
  clearTimeout(limit);
  if (code !== 0) throw new Error(`the game ended with ${code}: ${JSON.stringify(lastWords)}`);
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return { samples: lines.map((line) => JSON.parse(line) as Sample), runs };
}

export const measure: Part = async () => {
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
      target: `flat, within ${MAX_GROWTH * 100}%`,
      result: `live ${live} MiB, resident ${resident}, over ${runs} runs`,
      met: fields.every((field) => late[field] <= early[field] * (1 + MAX_GROWTH)),
    },
  ];
};

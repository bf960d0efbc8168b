// The time from launch to the first frame, against a Node process that does nothing.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SCRATCH_FOLDER } from '../paths.ts';
import type { MeasurePart } from '../results-table.ts';
import { timeElapsedMs } from '../timing.ts';
import { bundleGame, killAfter, onFrame, spawnNodeOnPty, waitForExit } from './game-process.ts';

const ROUNDS = 20;
const MAX_RATIO = 3;
const CTRL_C = '\x03';
const QUIT_TIMEOUT_MS = 10_000;

const createTempFolder = (): string => mkdtempSync(join(SCRATCH_FOLDER, 'tmp-'));

/** Launches the game and quits it with Ctrl-C, since Node saves its compile cache only on exit. */
async function fillCompileCache(bundle: string, tempFolder: string): Promise<void> {
  const game = spawnNodeOnPty([bundle], { TMPDIR: tempFolder });
  const timeout = setTimeout(() => game.kill('SIGKILL'), QUIT_TIMEOUT_MS);
  onFrame(game, () => game.write(CTRL_C));
  await waitForExit(game);
  clearTimeout(timeout);
}

async function timeFirstFrameMs(bundle: string, tempFolder: string): Promise<number> {
  const startMs = performance.now();
  const game = spawnNodeOnPty([bundle], { TMPDIR: tempFolder });
  const drawnMs = new Promise<number>((resolve) => onFrame(game, () => resolve(performance.now())));
  return (await killAfter(game, drawnMs)) - startMs;
}

const timeBareNodeMs = (): number =>
  timeElapsedMs(() => execFileSync(process.execPath, ['-e', '0'], { env: {}, stdio: 'ignore' }));

const containsFiles = (folder: string): boolean =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).some((entry) => entry.isFile());

export const measure: MeasurePart = async () => {
  const bundle = bundleGame();
  const cacheFolder = createTempFolder();
  await fillCompileCache(bundle, cacheFolder);
  const hasCache = containsFiles(cacheFolder);
  let gameMs = Infinity;
  let uncachedMs = Infinity;
  let nodeMs = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    gameMs = Math.min(gameMs, await timeFirstFrameMs(bundle, cacheFolder));
    if (hasCache)
      uncachedMs = Math.min(uncachedMs, await timeFirstFrameMs(bundle, createTempFolder()));
    nodeMs = Math.min(nodeMs, timeBareNodeMs());
  }
  const ratio = gameMs / nodeMs;
  const cacheNote = hasCache
    ? `${(uncachedMs / nodeMs).toFixed(2)}× with an empty compile cache`
    : 'no compile cache';
  return [
    {
      measure: `start to first frame, Node ${parseInt(process.versions.node)}`,
      target: `${MAX_RATIO}× \`node -e 0\``,
      result: `${ratio.toFixed(2)}×: ${gameMs.toFixed(0)} ms against ${nodeMs.toFixed(0)}; ${cacheNote}`,
      met: ratio <= MAX_RATIO,
    },
  ];
};

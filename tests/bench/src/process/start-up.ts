import { execFileSync } from 'node:child_process';
import type { Part } from '../row.ts';
import { elapsedMs } from '../timing.ts';
import { buildGame, launchNode, onFrame, whileRunning } from './game-process.ts';

const ROUNDS = 20;
const MAX_RATIO = 3;

async function firstFrameMs(bundle: string): Promise<number> {
  const startMs = performance.now();
  const game = launchNode([bundle]);
  const drawn = new Promise<number>((resolve) => onFrame(game, () => resolve(performance.now())));
  return (await whileRunning(game, drawn)) - startMs;
}

const bareNodeMs = (): number =>
  elapsedMs(() => execFileSync(process.execPath, ['-e', '0'], { env: {}, stdio: 'ignore' }));

export const measure: Part = async () => {
  const bundle = buildGame();
  let gameMs = Infinity;
  let nodeMs = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    gameMs = Math.min(gameMs, await firstFrameMs(bundle));
    nodeMs = Math.min(nodeMs, bareNodeMs());
  }
  const ratio = gameMs / nodeMs;
  return [
    {
      measure: 'start to first frame',
      target: `${MAX_RATIO}× \`node -e 0\``,
      result: `${ratio.toFixed(2)}×: ${gameMs.toFixed(0)} ms against ${nodeMs.toFixed(0)}`,
      met: ratio <= MAX_RATIO,
    },
  ];
};

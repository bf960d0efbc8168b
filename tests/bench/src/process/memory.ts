import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import type { Part } from '../row.ts';
import { buildGame, launchNode, whileRunning } from './game-process.ts';
import { keepPlaying } from './restless-player.ts';

const SECONDS = 15;
const MAX_RATIO = 2;
const BARE_LOOP = '(function tick() { setTimeout(tick, 1000 / 30); })()';

const residentMiB = ({ pid }: IPty): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;

async function peakMiB(child: IPty): Promise<number> {
  let peak = 0;
  for (let second = 0; second < SECONDS; second++) {
    await delay(1000);
    peak = Math.max(peak, residentMiB(child));
  }
  return peak;
}

export const measure: Part = async () => {
  const game = launchNode([buildGame(), 'play', '--seed', 'bench', '--wave', '15']);
  const bare = launchNode(['-e', BARE_LOOP]);
  keepPlaying(game, 20);
  const [gameMiB, bareMiB] = await Promise.all([
    whileRunning(game, peakMiB(game)),
    whileRunning(bare, peakMiB(bare)),
  ]);
  const ratio = gameMiB / bareMiB;
  return [
    {
      measure: 'memory in a fight',
      target: `${MAX_RATIO}× a bare 30 Hz loop`,
      result: `${ratio.toFixed(2)}×: ${gameMiB.toFixed(0)} MiB against ${bareMiB.toFixed(0)}`,
      met: ratio <= MAX_RATIO,
    },
  ];
};

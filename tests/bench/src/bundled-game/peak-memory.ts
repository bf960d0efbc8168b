// The game's resident memory during a fight, against a Node process that only runs a timer.
import { execFileSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import type { IPty } from '@lydell/node-pty';
import type { MeasurePart } from '../results-table.ts';
import { bundleGame, spawnNodeOnPty, killAfter } from './game-process.ts';
import { startScriptedPlayer } from './scripted-player.ts';

const SECONDS = 15;
const MAX_RATIO = 2;
const BARE_LOOP = '(function tick() { setTimeout(tick, 1000 / 30); })()';

const readResidentMiB = ({ pid }: IPty): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;

async function samplePeakMiB(child: IPty): Promise<number> {
  let peak = 0;
  for (let second = 0; second < SECONDS; second++) {
    await delay(1000);
    peak = Math.max(peak, readResidentMiB(child));
  }
  return peak;
}

export const measure: MeasurePart = async () => {
  const game = spawnNodeOnPty([bundleGame(), 'play', '--seed', 'bench', '--wave', '15']);
  const bare = spawnNodeOnPty(['-e', BARE_LOOP]);
  startScriptedPlayer(game, 20);
  const [gameMiB, bareMiB] = await Promise.all([
    killAfter(game, samplePeakMiB(game)),
    killAfter(bare, samplePeakMiB(bare)),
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

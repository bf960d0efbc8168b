import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  FAST_CLOCK,
  GAME_OVER,
  KEY,
  pressUntilText,
  standUntilGameOver,
  test,
  TITLE_SCREEN,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';

const REPLAY_VIEWER = /\d:\d\d\/\d+:\d\d[^]*K Leave/;

test('a run is watched from game over and from Records, and verified', async ({ sandbox }) => {
  const game = sandbox.launch(['play', '--seed', 'ember'], FAST_CLOCK);
  await standUntilGameOver(game);
  const [, score] = await game.waitForText(/Score\W+([\d,]+) +New record/);
  await pressUntilText(game, { key: 'w', whileShowing: GAME_OVER, intervalMs: 700 }, REPLAY_VIEWER);
  await game.waitForText('The end');
  await game.waitForText(new RegExp(`SCORE +${score}`));
  game.type('k');
  await game.waitForText(GAME_OVER);
  game.type(KEY.ctrlC);
  await game.waitForExit();

  const restarted = sandbox.launch();
  await restarted.waitForText(TITLE_SCREEN);
  restarted.type('w');
  await restarted.waitForText(/► +Records/);
  restarted.type('j');
  await restarted.waitForText('J Watch');
  restarted.type('j');
  await restarted.waitForText(REPLAY_VIEWER);
  restarted.type('k');
  await restarted.waitForText('Latest runs');

  const folder = join(sandbox.dataFolder, 'replays');
  const file = join(folder, readdirSync(folder)[0]);
  const { exitCode, stdout } = await sandbox.runPiped(['verify', file]);
  expect(stdout).toContain(`Verified: a score of ${score}`);
  expect(exitCode).toBe(0);
});

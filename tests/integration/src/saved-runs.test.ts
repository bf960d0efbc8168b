import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { confirmUntil, KEY, quitFromFight } from './testing/player-actions.ts';
import { FAST_CLOCK } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { UPGRADE_OFFER } from './testing/screen-text.ts';

test('a run killed in wave 2 is continued from there', async ({ sandbox }) => {
  const killed = sandbox.launch(['play', '--seed', 'sand'], FAST_CLOCK);
  await confirmUntil(killed, UPGRADE_OFFER, /WAVE 2\b/);
  killed.sendSignal('SIGKILL');
  expect(await killed.waitForExit()).toBe(137);
  const savedFolder = join(sandbox.dataFolder, 'saved');
  const file = readdirSync(savedFolder).find((name) => name.endsWith('.json'));
  const { score } = JSON.parse(readFileSync(join(savedFolder, file), 'utf8')).checkpoint.tally;
  expect(score).toBeGreaterThan(0);

  const game = sandbox.launch();
  await game.waitForText(/► +Continue[^]*Wave 2/);
  game.type(KEY.enter);
  const [, shown] = await game.waitForText(/^(?=[^]*WAVE 2\b)[^]*SCORE +([\d,]+)/);
  expect(Number(shown.replaceAll(',', ''))).toBeGreaterThanOrEqual(score);
  await quitFromFight(game);
  expect(await game.waitForExit()).toBe(0);

  expect((await sandbox.readScores()).recent).toMatchObject([{ seed: 'sand', outcome: 'quit' }]);
  await sandbox.launch().waitForText(/► +Continue/);
});

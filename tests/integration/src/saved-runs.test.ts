import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './testing/computer.ts';
import { KEY, quitFromFight } from './testing/player.ts';

test('a run killed in wave 2 is continued from there', async ({ computer }) => {
  const killed = computer.launch(['play', '--seed', 'sand'], { preload: 'fast-clock' });
  await killed.sees(/WAVE 2\b/);
  killed.signal('SIGKILL');
  expect(await killed.exit()).toBe(137);
  const saved = join(computer.home, 'saved');
  const file = readdirSync(saved).find((name) => name.endsWith('.json'));
  const { score } = JSON.parse(readFileSync(join(saved, file), 'utf8')).checkpoint.tally;
  expect(score).toBeGreaterThan(0);

  const game = computer.launch();
  await game.sees(/► +Continue[^]*Wave 2/);
  game.type(KEY.enter);
  const [, shown] = await game.sees(/^(?=[^]*WAVE 2\b)[^]*SCORE +([\d,]+)/);
  expect(Number(shown.replaceAll(',', ''))).toBeGreaterThanOrEqual(score);
  await quitFromFight(game);
  expect(await game.exit()).toBe(0);

  expect((await computer.scores()).recent).toMatchObject([{ seed: 'sand', outcome: 'quit' }]);
  await computer.launch().sees(/► +Continue/);
});

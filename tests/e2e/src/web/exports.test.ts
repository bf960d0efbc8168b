import { mkdirSync, statSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';
import { receiveDownload } from './testing/files.ts';
import { createPlayer } from './testing/player.ts';
import { pause } from './testing/walks/steps.ts';

/** Scores, reloads the page in mid-fight, continues, scores again, and ends the run. */
async function playTwoSittings(game, player) {
  const score = () => game.expect(({ arena }) => arena?.score).toBeGreaterThan(0);
  await game.choose('campaign');
  await game.waitForScreen(null);
  await score();
  await game.reload();
  await game.choose('continue');
  await game.waitForScreen(null);
  await score();
  await pause({ game, player });
  await player.choose('title');
  await game.waitForScreen('Game over');
  await player.waitForGuard();
}

test('a run that was reloaded is exported whole, ranks, and gives the terminal’s files', async ({
  web,
  sandbox,
}) => {
  const game = await web.open();
  const player = await createPlayer(game, { hasTouch: false });
  await playTwoSittings(game, player);
  const { score } = (await game.read()).arena;

  await game.press('x');
  await game.choose('vgr');
  await game.waitForScreen('Your name');
  await game.page.getByRole('textbox').fill('<b>Me');
  const { name, path } = await receiveDownload(game, () => game.choose('action:submit'));
  expect(name).toBe(`void-gladiator-campaign-${score}.vgr`);
  const folder = join(sandbox.tempFolder, 'shared');
  mkdirSync(folder);
  copyFileSync(path, join(folder, name));
  expect(
    JSON.parse((await sandbox.runPiped(['leaderboard', folder, '--json'])).stdout),
  ).toMatchObject({
    tables: [{ runs: [{ player: '<b>Me', score, continued: true, sittings: 2 }] }],
  });

  for (const format of ['gif', 'wav', 'html']) {
    await game.waitForScreen('Exported');
    await game.choose('action:back');
    const made = await receiveDownload(game, () => game.choose(format));
    const out = join(sandbox.tempFolder, made.name);
    await sandbox.runPiped(['export', path, '--out', out]);
    // Two JavaScript engines may round a few pixels or samples differently.
    expect(statSync(made.path).size / statSync(out).size).toBeCloseTo(1, 1);
  }
});

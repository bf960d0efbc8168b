import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './testing/browser-test.ts';
import { exportRun } from './testing/continued-run.ts';
import { expectBrowserToExportPage, openExportedPage } from './testing/exported-page.ts';

test('run from its source, the game builds the player and prints nothing of it', async ({
  web,
  sandbox,
}) => {
  const bundled = readFileSync(await exportRun(sandbox), 'utf8');
  const file = join(sandbox.tempFolder, 'from-source.html');
  const { stdout, stderr } = await sandbox.runPiped(
    ['export', join(sandbox.tempFolder, 'run.vgr'), '--out', file],
    { command: [process.execPath, '--import', 'tsx', 'apps/cli-game/src/main.ts'] },
  );
  expect(stdout + stderr).toMatch(/^Wrote .*\n$/);
  expect(readFileSync(file, 'utf8') === bundled).toBe(true);
  await openExportedPage(web, file);
});

test('the site fetches the player only to export, and does so on plain HTTP', async ({
  web,
  sandbox,
}) => {
  const profile = await web.newProfile({ isInsecure: true });
  const requests = [];
  profile.context.on('request', (request) => requests.push(request.url()));
  const game = await profile.openTab();
  await game.page.waitForLoadState('networkidle');
  expect(requests.join()).not.toContain('replay-player');
  await expectBrowserToExportPage(web, sandbox, game);
  expect(requests.join()).toContain('replay-player');
});

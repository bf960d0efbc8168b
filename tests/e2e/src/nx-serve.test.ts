import { join } from 'node:path';
import {
  PAUSED,
  quitFromPause,
  runPiped,
  SHELL_MODES,
  startFight,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';
import { test } from './web/testing/browser-test.ts';
import { expectBrowserToExportPage } from './web/testing/exported-page.ts';

async function pnpmCommand() {
  const { exitCode } = await runPiped(['sh', '-c', 'command -v pnpm']);
  return exitCode === 0 ? ['pnpm'] : ['corepack', 'pnpm'];
}

const runNxTarget = async (sandbox, target) =>
  sandbox.openTerminal([...(await pnpmCommand()), 'nx', 'run', target], {
    env: {
      // Without its own data folder, Nx would wait for any game already served from this checkout.
      NX_WORKSPACE_DATA_DIRECTORY: join(sandbox.tempFolder, 'nx'),
      COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    },
  });

test('`pnpm nx run cli-game:serve` gives the game the real terminal', async ({ sandbox }) => {
  const game = await runNxTarget(sandbox, 'cli-game:serve');
  const { screen } = game;
  await startFight(game);

  const start = await game.waitUntil(() => screen.find('@'));
  game.type('d');
  await game.waitUntil(() => screen.find('@')?.column > start.column);
  game.type('w');
  await game.waitUntil(() => screen.find('@')?.row < start.row);

  expect(screen.cells()[start.row][start.column].truecolor).toBe(true);

  game.resize(120, 40);
  await game.waitForText(PAUSED);
  await game.waitUntil(() => screen.lines().some((line, row) => row >= 24 && line.length > 80));

  await quitFromPause(game);
  expect(await game.waitForExit()).toBe(0);
  expect(screen.modes()).toEqual(SHELL_MODES);
});

test('`pnpm nx run web-game:serve` prints an address at which the game plays and exports', async ({
  sandbox,
  web,
}) => {
  const server = await runNxTarget(sandbox, 'web-game:serve');
  const [siteUrl] = await server.waitUntil(() =>
    server.screen
      .lines()
      .join('\n')
      .match(/http:\/\/127\.0\.0\.1:\d+\//),
  );
  const game = await web.open({ siteUrl });
  await game.press('j');
  await game.expect(({ arena }) => arena?.tick).toBeGreaterThan(0);
  await game.page.close();
  await expectBrowserToExportPage(web, sandbox, await web.open({ siteUrl }));
  server.type('\x03');
  await server.waitForExit();
});

import { join } from 'node:path';
import {
  PAUSED,
  quitFromPause,
  runPiped,
  SHELL_MODES,
  startFight,
  test,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';

async function pnpmCommand() {
  const { exitCode } = await runPiped(['sh', '-c', 'command -v pnpm']);
  return exitCode === 0 ? ['pnpm'] : ['corepack', 'pnpm'];
}

test('`pnpm nx run cli-game:serve` gives the game the real terminal', async ({ sandbox }) => {
  const game = sandbox.openTerminal([...(await pnpmCommand()), 'nx', 'run', 'cli-game:serve'], {
    env: {
      // Without its own data folder, Nx would wait for any game already served from this checkout.
      NX_WORKSPACE_DATA_DIRECTORY: join(sandbox.tempFolder, 'nx'),
      COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    },
  });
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

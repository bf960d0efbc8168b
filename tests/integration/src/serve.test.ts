import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from './testing/computer.ts';
import { PAUSED, quitFromPause, startFight } from './testing/player.ts';
import { SHELL_MODES } from './testing/screen.ts';
import { runPiped } from './testing/workspace.ts';

async function pnpmCommand() {
  const { exitCode } = await runPiped(['sh', '-c', 'command -v pnpm']);
  return exitCode === 0 ? ['pnpm'] : ['corepack', 'pnpm'];
}

test('`pnpm nx run cli-game:serve` gives the game the real terminal', async ({ computer }) => {
  const game = computer.open([...(await pnpmCommand()), 'nx', 'run', 'cli-game:serve'], {
    env: {
      // Or Nx would wait for a game that is already being served from this checkout.
      NX_WORKSPACE_DATA_DIRECTORY: join(computer.scratch, 'nx'),
      COREPACK_ENABLE_DOWNLOAD_PROMPT: '0',
    },
  });
  const { screen } = game;
  await startFight(game);

  const start = await game.until(() => screen.find('@'));
  game.type('d');
  await game.until(() => screen.find('@')?.column > start.column);
  game.type('w');
  await game.until(() => screen.find('@')?.row < start.row);

  expect(screen.cells()[start.row][start.column].truecolor).toBe(true);

  game.resize(120, 40);
  await game.sees(PAUSED);
  await game.until(() => screen.lines().some((line, row) => row >= 24 && line.length > 80));

  await quitFromPause(game);
  expect(await game.exit()).toBe(0);
  expect(screen.modes()).toEqual(SHELL_MODES);
});

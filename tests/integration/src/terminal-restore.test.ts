import { describe, expect } from 'vitest';
import { KEY, quitFromFight } from './testing/player-actions.ts';
import { THROW_ON_SIGUSR2 } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, TITLE_SCREEN } from './testing/screen-text.ts';
import {
  countInOutput,
  GAME_MODES,
  RESTORE_SEQUENCE,
  SHELL_MODES,
} from './testing/terminal-modes.ts';

/**
 * Runs the game, and prints its process id, its exit status, and the terminal's settings before and
 * after. An interactive shell would not do, because it resets those settings itself after a signal.
 */
const WRAPPER_SCRIPT = `
  echo "before $(stty -g)"
  ulimit -c 0
  sh -c 'echo "pid $$"; exec "$@"' sh "$@"
  echo "status $?"
  echo "after $(stty -g)"`;

async function startWrappedFight(sandbox) {
  const command = sandbox.gameCommand(['play'], THROW_ON_SIGUSR2);
  // The window is wide enough for the output of `stty` to fit on one line.
  const game = sandbox.openTerminal(['sh', '-c', WRAPPER_SCRIPT, 'sh', ...command], {
    columns: 160,
    rows: 50,
  });
  await game.waitForText(FIGHT_SCREEN);
  expect(game.screen.modes()).toMatchObject(GAME_MODES);
  const pid = Number(/pid (\d+)/.exec(game.output())[1]);
  return { ...game, sendSignal: (name) => process.kill(pid, name) };
}

async function expectRestored(game, status) {
  await game.waitForExit();
  const printedValue = (label) => new RegExp(`${label} (\\S+)`).exec(game.output())[1];
  expect(game.screen.modes()).toEqual(SHELL_MODES);
  expect(countInOutput(game, RESTORE_SEQUENCE)).toBe(1);
  expect(printedValue('after')).toBe(printedValue('before'));
  expect(Number(printedValue('status'))).toBe(status);
}

const WAYS_TO_EXIT = [
  ['Quit', 0, quitFromFight],
  ['Ctrl-C', 130, (game) => game.type(KEY.ctrlC)],
  ['Ctrl-C as a kitty sequence', 130, (game) => game.type('\x1b[99;5u')],
  ['SIGHUP', 129, (game) => game.sendSignal('SIGHUP')],
  ['SIGINT', 130, (game) => game.sendSignal('SIGINT')],
  ['SIGTERM', 143, (game) => game.sendSignal('SIGTERM')],
  ['SIGABRT', 134, (game) => game.sendSignal('SIGABRT')],
];

describe.concurrent('the terminal is restored', () => {
  test.for(WAYS_TO_EXIT)('on %s, with status %i', async ([, status, exitGame], { sandbox }) => {
    const game = await startWrappedFight(sandbox);
    await exitGame(game);
    await expectRestored(game, status);
  });

  test('on a thrown error, which is printed afterwards', async ({ sandbox }) => {
    const game = await startWrappedFight(sandbox);
    game.sendSignal('SIGUSR2');
    await expectRestored(game, 1);

    const [before, after] = game.output().split(RESTORE_SEQUENCE);
    expect(before).not.toContain('injected error');
    expect(after).toContain('Error: injected error');
  });

  test('on Q at the title, with nothing left on the screen', async ({ sandbox }) => {
    const game = sandbox.launch();
    await game.waitForText(TITLE_SCREEN);
    game.type(KEY.quit);

    expect(await game.waitForExit()).toBe(0);
    expect(game.screen.modes()).toEqual(SHELL_MODES);
    expect(game.screen.text()).not.toMatch(TITLE_SCREEN);
  });
});

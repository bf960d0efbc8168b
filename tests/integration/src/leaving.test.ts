import { describe, expect } from 'vitest';
import { test } from './testing/computer.ts';
import { FIGHT, KEY, PAUSED, quitFromPause, quitFromFight, TITLE } from './testing/player.ts';
import { SHELL_MODES } from './testing/screen.ts';

const LEAVE = '\x1b[?2026l\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

const GAME_MODES = {
  screen: 'alternate',
  cursor: false,
  autowrap: false,
  bracketedPaste: true,
  focusReports: true,
  keyboardFlags: { normal: [], alternate: [31] },
};

/** Not an interactive shell, which would itself mend the terminal's settings after a signal. */
const WATCHER = `
  echo "before $(stty -g)"
  sh -c 'echo "pid $$"; exec "$@"' sh "$@"
  echo "status $?"
  echo "after $(stty -g)"`;

const timesIn = (text, part) => text.split(part).length - 1;

async function watchFight(computer) {
  const command = computer.gameCommand(['play'], { preload: 'fault' });
  // Wide enough for the settings to fit on a line.
  const game = computer.open(['sh', '-c', WATCHER, 'sh', ...command], { columns: 160, rows: 50 });
  await game.sees(FIGHT);
  expect(game.screen.modes()).toMatchObject(GAME_MODES);
  const pid = Number(/pid (\d+)/.exec(game.output())[1]);
  return { ...game, signal: (name) => process.kill(pid, name) };
}

async function expectHandedBack(game, status) {
  await game.exit();
  const noted = (label) => new RegExp(`${label} (\\S+)`).exec(game.output())[1];
  expect(game.screen.modes()).toEqual(SHELL_MODES);
  expect(timesIn(game.output(), LEAVE)).toBe(1);
  expect(noted('after')).toBe(noted('before'));
  expect(Number(noted('status'))).toBe(status);
}

const WAYS_OUT = [
  ['Quit', 0, quitFromFight],
  ['Ctrl-C', 130, (game) => game.type(KEY.ctrlC)],
  ['Ctrl-C as a kitty sequence', 130, (game) => game.type('\x1b[99;5u')],
  ['SIGHUP', 129, (game) => game.signal('SIGHUP')],
  ['SIGINT', 130, (game) => game.signal('SIGINT')],
  ['SIGTERM', 143, (game) => game.signal('SIGTERM')],
];

describe.concurrent('the terminal is handed back as it was', () => {
  test.for(WAYS_OUT)('on %s, with status %i', async ([, status, leave], { computer }) => {
    const game = await watchFight(computer);
    await leave(game);
    await expectHandedBack(game, status);
  });

  test('on a thrown error, which is printed afterwards', async ({ computer }) => {
    const game = await watchFight(computer);
    game.signal('SIGUSR2');
    await expectHandedBack(game, 1);

    const [before, after] = game.output().split(LEAVE);
    expect(before).not.toContain('injected fault');
    expect(after).toContain('Error: injected fault');
  });

  test('on Q at the title, with nothing left on the screen', async ({ computer }) => {
    const game = computer.launch();
    await game.sees(TITLE);
    game.type(KEY.quit);

    expect(await game.exit()).toBe(0);
    expect(game.screen.modes()).toEqual(SHELL_MODES);
    expect(game.screen.text()).not.toMatch(TITLE);
  });

  test('on Ctrl-Z, and `fg` brings the fight back paused and whole', async ({ computer }) => {
    const shell = computer.open(['bash', '--norc', '--noprofile', '--noediting', '-i'], {
      env: { PS1: 'ready> ', HISTFILE: '' },
    });
    const words = computer.gameCommand(['play']).map((word) => `'${word}'`);
    await shell.sees('ready>');
    shell.type(`${words.join(' ')}\r`);
    await shell.sees(FIGHT);

    async function suspendAndResume(times) {
      shell.type(KEY.ctrlZ);
      await shell.until(() => timesIn(shell.output(), 'Stopped') === times);
      expect(shell.screen.modes()).toEqual(SHELL_MODES);
      expect(timesIn(shell.output(), LEAVE)).toBe(times);
      shell.type('fg\r');
      await shell.sees(PAUSED);
      expect(shell.screen.modes()).toMatchObject(GAME_MODES);
      return shell.screen.text();
    }

    // Entering the alternate screen clears it. The second time nothing in the game has changed,
    // so anything short of a full redraw would leave it blank.
    const paused = await suspendAndResume(1);
    expect(paused).toMatch(/WAVE \d/);
    expect(await suspendAndResume(2)).toBe(paused);

    await quitFromPause(shell);
    await shell.sees(/ready>\s*$/);
    shell.type('exit\r');
    expect(await shell.exit()).toBe(0);
    expect(shell.screen.modes()).toEqual(SHELL_MODES);
  });
});

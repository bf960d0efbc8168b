import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  countInOutput,
  installWithSoundLibrary,
  IS_LINUX,
  KEY,
  NONZERO_SCORE,
  PAUSED,
  pressAndWait,
  quitFromFight,
  ROOT,
  selectEntry,
  TITLE_SCREEN,
} from '@void-gladiator/integration/testing';
import { isRunning, listChildProcesses } from '@void-gladiator/integration/testing/linux';
import { describe, expect, vi } from 'vitest';
import { test } from './testing/sound-test.ts';

const findChild = (terminal, pid = terminal.pid) =>
  terminal.waitUntil(() => listChildProcesses(pid)[0], 'a child process');

const waitForEnd = (pid) => vi.waitUntil(() => !isRunning(pid), { timeout: 20_000 });

function launch(sandbox, sink, args, env = {}) {
  const command = installWithSoundLibrary(sandbox);
  const game = sandbox.openTerminal([...command, ...args], { env: { ...sink.env, ...env } });
  const doctor = async () =>
    (await sandbox.runPiped(['doctor'], { command, env: sink.env })).stdout;
  return { game, doctor };
}

/** Starts a fight in an interactive shell, and stops it with Ctrl-Z once it is heard. */
async function suspendInShell(sandbox, sink, launcher = []) {
  const shell = sandbox.openTerminal(['bash', '--norc', '--noprofile', '--noediting', '-i'], {
    env: { ...sink.env, PS1: 'ready> ', HISTFILE: '' },
  });
  const words = [...launcher, ...installWithSoundLibrary(sandbox), 'play'];
  await shell.waitForText('ready>');
  shell.type(`${words.map((word) => `'${word}'`).join(' ')}\r`);
  await sink.waitForSound();
  shell.type(KEY.ctrlZ);
  await shell.waitUntil(() => countInOutput(shell, 'Stopped') === 1);
  return shell;
}

describe.runIf(IS_LINUX).concurrent('sound', () => {
  test('a fight is heard, M silences it and brings it back, and quitting ends it', async ({
    sandbox,
    sink,
  }) => {
    const { game, doctor } = launch(sandbox, sink, ['play']);
    await sink.waitForSound();
    await pressAndWait(game, 'm', 'Sound off');
    await sink.waitForSilence();
    expect(listChildProcesses(game.pid)).toEqual([]);
    await pressAndWait(game, 'm', 'Sound on');
    await sink.waitForSound();
    const child = await findChild(game);
    game.type(KEY.ctrlC);
    await game.waitForExit();
    await waitForEnd(child);
    expect(await doctor()).toMatch(/Sound +on, with effects at 100% and music at 100%\nKeyboard/);
  });

  test.for([
    ['with --mute', ['--mute'], {}],
    ['over SSH', [], { SSH_CONNECTION: '127.0.0.1 50000 127.0.0.1 22' }],
  ])(
    '%s there is no sound process until M is pressed',
    async ([, flags, env], { sandbox, sink }) => {
      const { game } = launch(sandbox, sink, ['play', ...flags], env);
      await game.waitForText(NONZERO_SCORE);
      expect([listChildProcesses(game.pid), sink.hasHeardSound()]).toEqual([[], false]);
      game.type('m');
      await sink.waitForSound();
    },
  );

  test('a change of volume is heard in Settings', async ({ sandbox, sink }) => {
    mkdirSync(sandbox.dataFolder);
    writeFileSync(join(sandbox.dataFolder, 'settings.json'), '{"effectsVolume":0,"musicVolume":0}');
    const { game } = launch(sandbox, sink, []);
    await game.waitForText(TITLE_SCREEN);
    await selectEntry(game, 's', 'Settings');
    await pressAndWait(game, KEY.enter, 'Auto-fire');
    await selectEntry(game, 's', 'Sound');
    await pressAndWait(game, KEY.enter, 'Music volume');
    await selectEntry(game, 's', 'Music volume');
    await sink.waitForSilence();
    expect(sink.hasHeardSound()).toBe(false);
    game.type('d');
    await sink.waitForSound();
  });

  test('the game is heard when it runs from its source', async ({ sandbox, sink }) => {
    const main = join(ROOT, 'apps/cli-game/src/main.ts');
    sandbox.openTerminal([process.execPath, '--import', 'tsx', main, 'play'], { env: sink.env });
    await sink.waitForSound();
  });

  test('Ctrl-Z is silent, and `fg` brings the sound back', async ({ sandbox, sink }) => {
    const shell = await suspendInShell(sandbox, sink);
    await sink.waitForSilence();
    shell.type('fg\r');
    await shell.waitForText(PAUSED);
    await sink.waitForSound();
  });

  test('the game plays on without its sound process, and doctor says what ended that', async ({
    sandbox,
    sink,
  }) => {
    const { game, doctor } = launch(sandbox, sink, ['play']);
    await sink.waitForSound();
    process.kill(await findChild(game), 'SIGKILL');
    await sink.waitForSilence();
    await quitFromFight(game);
    expect(await game.waitForExit()).toBe(0);
    expect(game.screen.text().trim()).toBe('');
    expect(await doctor()).toContain('its sound process was ended by SIGKILL');
  });

  test('the game plays on while its sound process is stalled, and ends it', async ({
    sandbox,
    sink,
  }) => {
    const { game } = launch(sandbox, sink, ['play']);
    await sink.waitForSound();
    const child = await findChild(game);
    process.kill(child, 'SIGSTOP');
    await sink.waitForSilence();
    await quitFromFight(game);
    expect(await game.waitForExit()).toBe(0);
    await waitForEnd(child);
  });
});

describe.runIf(IS_LINUX).concurrent('SIGKILL of the game ends its sound process', () => {
  /** It outlives the game, as npx may, so the system sends the sound process no SIGHUP. */
  const LAUNCHER = ['sh', '-c', '"$0" "$@"; sleep 300'];

  async function killGame(terminal, launcherPid) {
    const game = await findChild(terminal, launcherPid);
    const child = await findChild(terminal, game);
    process.kill(game, 'SIGKILL');
    await waitForEnd(child);
  }

  const launchFight = (sandbox, { env }) =>
    sandbox.openTerminal([...LAUNCHER, ...installWithSoundLibrary(sandbox), 'play'], { env });

  test('while it writes to a device that blocks', async ({ sandbox, sink }) => {
    const terminal = launchFight(sandbox, sink);
    await sink.waitForSound();
    sink.freeze();
    await terminal.waitForText(NONZERO_SCORE);
    await killGame(terminal, terminal.pid);
  });

  test('while it opens a device that blocks', async ({ sandbox, sink }) => {
    sink.freeze();
    const terminal = launchFight(sandbox, sink);
    await terminal.waitForText(NONZERO_SCORE);
    await killGame(terminal, terminal.pid);
  });

  test('while the game is stopped by Ctrl-Z', async ({ sandbox, sink }) => {
    const shell = await suspendInShell(sandbox, sink, LAUNCHER);
    await killGame(shell, await findChild(shell));
  });
});

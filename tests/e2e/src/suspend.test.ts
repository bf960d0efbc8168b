import {
  countInOutput,
  FIGHT_SCREEN,
  GAME_MODES,
  KEY,
  PAUSED,
  quitFromPause,
  RESTORE_SEQUENCE,
  SHELL_MODES,
  test,
} from '@void-gladiator/integration/testing';
import { expect } from 'vitest';

test('Ctrl-Z restores the terminal, and `fg` redraws the fight, paused', async ({ sandbox }) => {
  const shell = sandbox.openTerminal(['bash', '--norc', '--noprofile', '--noediting', '-i'], {
    env: { PS1: 'ready> ', HISTFILE: '' },
  });
  const words = sandbox.gameCommand(['play']).map((word) => `'${word}'`);
  await shell.waitForText('ready>');
  shell.type(`${words.join(' ')}\r`);
  await shell.waitForText(FIGHT_SCREEN);

  async function suspendAndResume(count) {
    shell.type(KEY.ctrlZ);
    await shell.waitUntil(() => countInOutput(shell, 'Stopped') === count);
    expect(shell.screen.modes()).toEqual(SHELL_MODES);
    expect(countInOutput(shell, RESTORE_SEQUENCE)).toBe(count);
    shell.type('fg\r');
    await shell.waitForText(PAUSED);
    expect(shell.screen.modes()).toMatchObject(GAME_MODES);
    return shell.screen.text();
  }

  // Entering the alternate screen clears it. At the second resume the game has not changed,
  // so anything short of a full redraw would leave it blank.
  const paused = await suspendAndResume(1);
  expect(paused).toMatch(/WAVE \d/);
  expect(await suspendAndResume(2)).toBe(paused);

  await quitFromPause(shell);
  await shell.waitForText(/ready>\s*$/);
  shell.type('exit\r');
  expect(await shell.waitForExit()).toBe(0);
  expect(shell.screen.modes()).toEqual(SHELL_MODES);
});

import { describe, expect } from 'vitest';
import { listChildProcesses, localPlayerEnv } from './testing/linux/index.ts';
import { quitFromFight } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { NONZERO_SCORE } from './testing/screen-text.ts';
import { installWithSoundLibrary, IS_LINUX } from './testing/sound-library.ts';

describe.runIf(IS_LINUX).concurrent('a game that cannot be heard', () => {
  const env = localPlayerEnv();

  test.for([
    ['no sound device was found', installWithSoundLibrary],
    ['the library @audio/speaker is not installed', (sandbox) => sandbox.gameCommand()],
  ])(
    'plays on with no sound process, and doctor says that %s',
    async ([reason, install], { sandbox }) => {
      const command = install(sandbox);
      const game = sandbox.openTerminal([...command, 'play'], { env });
      await game.waitForText(NONZERO_SCORE);
      await game.waitUntil(() => listChildProcesses(game.pid).length === 0);
      await quitFromFight(game);
      expect(await game.waitForExit()).toBe(0);
      expect(game.output()).not.toMatch(/ALSA|Error/);

      const { stdout, stderr } = await sandbox.runPiped(['doctor'], { command, env });
      expect(stdout).toContain(`silent, because ${reason}`);
      expect(stderr).toBe('');
    },
  );

  test('doctor names SSH and --mute as reasons', async ({ sandbox }) => {
    expect((await sandbox.runPiped(['doctor'])).stdout).toContain('this is an SSH session');
    const muted = await sandbox.runPiped(['doctor', '--mute'], { env });
    expect(muted.stdout).toContain('silent, because --mute is given');
  });
});

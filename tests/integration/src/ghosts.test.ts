import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, pressAndWait } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { NONZERO_SCORE } from './testing/screen-text.ts';
import { ROOT } from './testing/workspace.ts';

const OLDER_REPLAY = join(ROOT, 'packages/replay/fixtures/v1.jsonl.gz');

async function playBriefly(sandbox, ...flags) {
  const game = sandbox.launch(['play', ...flags]);
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  await game.waitForExit();
}

describe.concurrent('play --ghost', () => {
  test('races your best on a seed with its options, and the race’s replay verifies', async ({
    sandbox,
  }) => {
    await playBriefly(sandbox, '--seed', 'ember', '--gladiator', 'thraex', '--pool', 'starter');
    await playBriefly(sandbox, '--seed', 'ash');
    const game = sandbox.launch(['play', '--ghost', 'best', '--seed', 'ember']);
    await game.waitForText(/Race a ghost[^]*Your best[^]*Thraex[^]*ember/);
    game.type(KEY.enter);
    await game.waitForText(/[+-]\d+ vs Your best/);
    game.type(KEY.ctrlC);
    await game.waitForExit();

    const { type, options } = JSON.parse((await sandbox.runPiped(['verify', '--json'])).stdout);
    expect(type).toBe('verified');
    expect(options).toMatchObject({ seed: 'ember', gladiators: ['thraex'] });
    expect(options.lockedCards.length).toBeGreaterThan(0);
  });

  test('races a file from other rules, and says so before the race and in it', async ({
    sandbox,
  }) => {
    const game = sandbox.launch(['play', '--ghost', OLDER_REPLAY]);
    await game.waitForText('played under other rules');
    await pressAndWait(game, KEY.enter, /WAVE \d+.*other rules/);
  });

  test('refuses an option that differs from the ghost’s, and takes one that is equal', async ({
    sandbox,
  }) => {
    await playBriefly(sandbox, '--seed', 'ember');
    const race = (...flags) => sandbox.runPiped(['play', '--ghost', 'last', ...flags]);
    for (const flag of ['--seed=ash', '--mode=daily', '--rank=1', '--wave=2', '--pool=starter'])
      expect(await race(flag)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(`${flag.split('=')[0]} differs from the ghost's`),
      });
    const { stderr } = await race('--seed=ember', '--rank=0', '--pool=all', '--gladiator=secutor');
    expect(stderr).toContain('needs a terminal');
  });

  test('says when there is no such ghost', async ({ sandbox }) => {
    await playBriefly(sandbox, '--seed', 'ember');
    await playBriefly(sandbox, '--seed', 'ash', '--mode', 'blitz');
    await playBriefly(sandbox, '--seed', 'ash', '--wave', '2');
    for (const [args, message] of [
      [['best', '--seed', 'ash'], 'no replay is kept of a run with the seed "ash"'],
      [['best', '--seed', 'ember', '--difficulty', 'legend'], 'no replay is kept'],
      [['best', '--mode', 'daily'], 'no replay is kept of a run with the seed "daily-'],
      [['best', '--day', '2026-01-02'], 'with the seed "daily-2026-01-02"'],
      [['missing.vgr'], 'missing.vgr does not exist'],
    ])
      expect(await sandbox.runPiped(['play', '--ghost', ...args])).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining(message),
      });
  });
});

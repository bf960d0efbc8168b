// `ulimit -f` makes the system cut a write short and then refuse the rest, as a full disk does.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, standUntilGameOver } from './testing/player-actions.ts';
import { FAST_CLOCK } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { ROOT } from './testing/workspace.ts';

const PACK_FILE = join(ROOT, 'apps/cli-game/fixtures/pack-v1.json');
const REPLAY_FILE = join(ROOT, 'packages/replay/fixtures/v1-speed.vgr');

/** Runs the game with files limited to `blocks` of 512 bytes. `redirect` is added to its command. */
function launchWithFileLimit(sandbox, blocks, args, { redirect = '', ...options } = {}) {
  const script = `ulimit -f ${blocks}; exec "$@" ${redirect}`;
  return sandbox.openTerminal(['sh', '-c', script, 'sh', ...sandbox.gameCommand(args, options)]);
}

describe.concurrent('with no room for a file', () => {
  test('a run is played to its end, with one notice', async ({ sandbox }) => {
    const game = launchWithFileLimit(sandbox, 8, ['play', '--seed', 'sand'], FAST_CLOCK);
    await standUntilGameOver(game);
    expect(game.screen.text().match(/Cannot /g)).toHaveLength(1);
    game.type(KEY.ctrlC);
    await game.waitForExit();
    expect(game.screen.text().match(/Cannot |EFBIG/g)).toEqual(['Cannot ', 'EFBIG']);
    expect((await sandbox.readScores()).recent).toMatchObject([{ outcome: 'fell' }]);
  });

  test('importing a pack fails, and the installed one stays', async ({ sandbox }) => {
    await sandbox.runPiped(['proofs', 'import', PACK_FILE]);
    const packs = join(sandbox.dataFolder, 'proofs/packs');
    const readPacks = () =>
      readdirSync(packs).map((name) => readFileSync(join(packs, name), 'utf8'));
    const installed = readPacks();
    const game = launchWithFileLimit(sandbox, 1, ['proofs', 'import', PACK_FILE]);
    expect(await game.waitForExit()).toBe(1);
    expect(game.output()).toMatch(/Cannot keep data[^]*could not be written/);
    expect(readPacks()).toEqual(installed);
  });

  test('doctor says that the data folder is not writable', async ({ sandbox }) => {
    const game = launchWithFileLimit(sandbox, 1, ['doctor'], { redirect: '| cat' });
    await game.waitForExit();
    expect(game.output()).toContain('not writable (EFBIG)');
  });

  test('an export fails, and says why', async ({ sandbox }) => {
    const out = join(sandbox.tempFolder, 'run.cast');
    const game = launchWithFileLimit(sandbox, 8, ['export', REPLAY_FILE, '--out', out]);
    expect(await game.waitForExit()).toBe(1);
    expect(game.output()).toMatch(/cannot write .*run\.cast \(EFBIG\)/);
  });

  test.for([
    [0, ['proofs', 'share', PACK_FILE]],
    [0, ['scores', '--json']],
    [1, ['--help']],
  ])('output redirected to a file of %i blocks fails: %j', async ([blocks, args], { sandbox }) => {
    const redirect = `> '${join(sandbox.tempFolder, 'out.txt')}'`;
    const game = launchWithFileLimit(sandbox, blocks, args, { redirect });
    expect(await game.waitForExit()).toBe(1);
    expect(game.output()).toContain('cannot write the output (EFBIG)');
  });
});

// `ulimit -f` makes the system cut a write short and then refuse the rest, as a full disk does.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { KEY, standUntilGameOver } from './testing/player-actions.ts';
import { FAST_CLOCK, signalAtFirstWrite } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { NONZERO_SCORE } from './testing/screen-text.ts';
import { ROOT } from './testing/workspace.ts';

const PACK_FILE = join(ROOT, 'apps/cli-game/fixtures/pack-v1.json');

/** Runs the game with files limited to `blocks` of 512 bytes. `redirect` is added to its command. */
function launchWithFileLimit(sandbox, blocks, args, { redirect = '', ...options } = {}) {
  const script = `ulimit -f ${blocks}; exec "$@" ${redirect}`;
  return sandbox.openTerminal(['sh', '-c', script, 'sh', ...sandbox.gameCommand(args, options)]);
}

/** Records a short run, and returns the arguments that export it over an existing file. */
async function prepareExport(sandbox) {
  const game = sandbox.launch(['play', '--seed', 'ember'], FAST_CLOCK);
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  await game.waitForExit();
  const replays = join(sandbox.dataFolder, 'replays');
  const folder = join(sandbox.tempFolder, 'casts');
  mkdirSync(folder);
  writeFileSync(join(folder, 'run.cast'), 'old');
  return {
    args: ['export', join(replays, readdirSync(replays)[0]), '--out', join(folder, 'run.cast')],
    readFolder: () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
  };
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

  test('a failed export leaves the existing file', async ({ sandbox }) => {
    const { args, readFolder } = await prepareExport(sandbox);
    const failed = launchWithFileLimit(sandbox, 8, args);
    expect(await failed.waitForExit()).toBe(1);
    expect(failed.output()).toMatch(/cannot write .*run\.cast \(EFBIG\)/);
    expect(readFolder()).toEqual(['old']);

    expect(await sandbox.launch(args, signalAtFirstWrite('SIGINT')).waitForExit()).toBe(130);
    expect(readFolder()).toEqual(['old']);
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

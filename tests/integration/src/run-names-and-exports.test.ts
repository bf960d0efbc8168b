import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { KEY, pressAndWait, selectEntry } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, NONZERO_SCORE } from './testing/screen-text.ts';
import { ROOT, runPiped } from './testing/workspace.ts';

const FIXTURES = join(ROOT, 'packages/replay/fixtures');
/** Every control character but the line break. */
const CONTROL_CHARACTER = /[^\P{Cc}\n]/u;

async function playBriefly(sandbox, ...flags) {
  const game = sandbox.launch(['play', ...flags]);
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  await game.waitForExit();
}

function createFolder(sandbox) {
  const folder = join(sandbox.tempFolder, 'shared');
  mkdirSync(folder);
  return folder;
}

const readJson = async (sandbox, ...args) =>
  JSON.parse((await sandbox.runPiped([...args, '--json'])).stdout);

describe.concurrent('names for runs', () => {
  test('replays lists them, and verify takes each unless a file has that name', async ({
    sandbox,
  }) => {
    expect(await readJson(sandbox, 'replays')).toEqual({ replays: [] });
    await playBriefly(sandbox, '--seed', 'ash');
    await playBriefly(sandbox, '--seed', 'ember', '--wave', '2');
    const { replays } = await readJson(sandbox, 'replays');
    expect(replays).toMatchObject([
      { aliases: ['last'], run: { options: { seed: 'ember' }, practice: true } },
      { aliases: ['best'], run: { options: { seed: 'ash' }, practice: false } },
    ]);
    expect((await sandbox.runPiped(['replays'])).stdout).toMatch(
      new RegExp(
        `${replays[0].name} last .* ember \\(practice\\)\n +${replays[1].name} best .* ash\n`,
      ),
    );

    const seedOf = async (name) => (await readJson(sandbox, 'verify', name)).options.seed;
    expect(await seedOf('last')).toBe('ember');
    expect(await seedOf('BEST')).toBe('ash');
    expect(await seedOf(replays[1].name)).toBe('ash');
    expect(await sandbox.runPiped(['verify', 'worst'])).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('no file or run called worst'),
    });

    const cwd = createFolder(sandbox);
    copyFileSync(replays[1].files[0], join(cwd, 'last'));
    const { stdout } = await runPiped(sandbox.gameCommand(['verify', 'last']), { cwd });
    expect(stdout).toContain('seed ash');
  });
});

describe.concurrent('the export command', () => {
  const REPLAY = join(FIXTURES, 'v1-speed.vgr');

  test('says when it wrote an asciicast, and when it replaced a file', async ({ sandbox }) => {
    const args = ['export', REPLAY, '--out', join(sandbox.tempFolder, 'clip.gfi')];
    expect((await sandbox.runPiped(args)).stderr).toMatch(/clip\.gfi as an asciicast: [^.]*\.\n$/);
    expect((await sandbox.runPiped(args)).stderr).toContain('It replaced an earlier file.');
  });

  test('makes a page that the other commands know, and refuse with advice', async ({ sandbox }) => {
    const page = join(sandbox.tempFolder, 'run.html');
    await sandbox.runPiped(['export', REPLAY, '--out', page]);
    expect((await sandbox.runPiped(['verify', page])).stderr).toContain('choose Save the replay');
  });

  test('quotes a refused name without its escape codes', async ({ sandbox }) => {
    const { stderr } = await sandbox.runPiped(['export', '--out', 'x.vgr', '--name', 'a\x1b[31m']);
    expect(stderr).toContain('a\\u001b[31m');
    expect(stderr).not.toMatch(CONTROL_CHARACTER);
  });
});

describe.concurrent('leaderboard', () => {
  test('ranks an exported run, lists the rest, and prints names and seeds as text', async ({
    sandbox,
  }) => {
    const folder = createFolder(sandbox);
    await playBriefly(sandbox, '--seed', '<b>$(x)');
    await sandbox.runPiped(['export', 'last', '--name', '<i>Me', '--out', join(folder, 'me.vgr')]);
    const text = gunzipSync(readFileSync(join(folder, 'me.vgr'))).toString();
    writeFileSync(
      join(folder, '\x1b]0;x\x07.vgr'),
      text.replace('<i>Me', '\\u001b[2J\\u009b\\u202e'),
    );
    writeFileSync(join(folder, '\x1b[1m\x9b.vgr'), text.replace('<b>$(x)', '\\u001b[2J'));
    copyFileSync(join(FIXTURES, 'v1-speed.vgr'), join(folder, 'old.vgr'));

    const { exitCode, stdout } = await sandbox.runPiped(['leaderboard', folder]);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(
      /seed <b>\$\(x\)\n.*Player.*\n[^]* 1 +<i>Me [^]*Not ranked[^]*old\.vgr\n.*rules/,
    );
    const json = (await sandbox.runPiped(['leaderboard', folder, '--json'])).stdout;
    expect(JSON.parse(json)).toMatchObject({
      tables: [{ runs: [{ place: 1 }, { place: 1 }] }],
      unranked: [{ reason: 'unreadable' }, { reason: 'other_rules' }],
    });
    const verdict = (await sandbox.runPiped(['verify', join(folder, '\x1b]0;x\x07.vgr')])).stdout;
    for (const output of [stdout, json, verdict]) {
      expect(output).not.toMatch(CONTROL_CHARACTER);
      expect(output).not.toContain('\u202e');
    }
  });

  test.for([
    ['missing', 'does not exist'],
    [join(FIXTURES, 'v1-speed.vgr'), 'is not a folder'],
  ])('says what is wrong with a folder (%#)', async ([folder, message], { sandbox }) => {
    expect(await sandbox.runPiped(['leaderboard', folder, '--json'])).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe.concurrent('the Export screen', () => {
  async function openExport(sandbox) {
    const cwd = createFolder(sandbox);
    const game = sandbox.launch(['replay', join(FIXTURES, 'v2-continued.vgr')], {
      cwd,
      columns: 200,
    });
    await game.waitForText(FIGHT_SCREEN);
    await pressAndWait(game, 'x', 'Replay file');
    return { game, cwd };
  }

  test('writes into the current folder, never over a file, and prints the paths on leaving', async ({
    sandbox,
  }) => {
    const { game, cwd } = await openExport(sandbox);
    await selectEntry(game, 's', 'Web page');
    await pressAndWait(game, 'j', /Saved as/);
    await pressAndWait(game, 'k', 'Replay file');
    await pressAndWait(game, 'j', /Saved as/);
    game.type(KEY.ctrlC);
    await game.waitForExit();
    const names = readdirSync(cwd).sort();
    expect(names).toEqual([
      expect.stringMatching(/\d-2\.html$/),
      expect.stringMatching(/\d\.html$/),
    ]);
    for (const name of names) expect(game.screen.text()).toContain(`Saved as ${join(cwd, name)}`);
  });

  test.for([
    ['Stop', 'k', (game) => game.waitForText('No file was made')],
    ['Ctrl-C', KEY.ctrlC, (game) => game.waitForExit()],
  ])('%s leaves no part of a file', async ([, key, waitForEnd], { sandbox }) => {
    const { game, cwd } = await openExport(sandbox);
    await pressAndWait(game, 'j', / [1-9]\d?%/);
    expect(readdirSync(cwd)).toHaveLength(1);
    game.type(key);
    await waitForEnd(game);
    expect(readdirSync(cwd)).toEqual([]);
  });
});

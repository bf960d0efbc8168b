import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { KEY } from './testing/player-actions.ts';
import { signalAtFirstWrite } from './testing/preloads/index.ts';
import { test } from './testing/sandbox.ts';
import { NONZERO_SCORE } from './testing/screen-text.ts';
import { ROOT } from './testing/workspace.ts';

const REPLAY = join(ROOT, 'packages/replay/fixtures/v1.jsonl.gz');
const ENDINGS = ['gif', 'html', 'wav', 'vgr', 'cast'];

/** A folder with one file in it, which a failed export must leave as it is. */
function createOldExport({ tempFolder }, ending) {
  const folder = join(tempFolder, 'out');
  const out = join(folder, `run.${ending}`);
  mkdirSync(folder);
  writeFileSync(out, 'old');
  const readAll = () =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  return { out, readAll };
}

/** Plays a run, and returns the path of its stored replay. */
async function playBriefly(sandbox) {
  const game = sandbox.launch(['play', '--seed', 'ash']);
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  await game.waitForExit();
  const folder = join(sandbox.dataFolder, 'replays');
  return join(folder, readdirSync(folder)[0]);
}

/** Runs the game from a shell script, in which `"$0" "$@"` is the game. */
const inShell = (sandbox, script) => ({ command: ['sh', '-c', script, ...sandbox.gameCommand()] });

describe.concurrent.for(ENDINGS)('an export to a .%s file', (ending) => {
  test('says that the disk is full, and leaves the earlier file alone', async ({ sandbox }) => {
    const { out, readAll } = createOldExport(sandbox, ending);
    const limited = inShell(sandbox, 'ulimit -f 8; exec "$0" "$@"');
    expect(await sandbox.runPiped(['export', REPLAY, '--out', out], limited)).toMatchObject({
      exitCode: 1,
      stderr: `error: cannot write ${out} (EFBIG): file too large.\n`,
    });
    expect(readAll()).toEqual(['old']);
  });

  test.for([
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
  ])('stops at %s, and leaves the earlier file alone', async ([signal, exitCode], { sandbox }) => {
    const { out, readAll } = createOldExport(sandbox, ending);
    const game = sandbox.launch(['export', REPLAY, '--out', out], signalAtFirstWrite(signal));
    expect(await game.waitForExit()).toBe(exitCode);
    expect(game.output()).toContain('Exporting: ');
    expect(readAll()).toEqual(['old']);
  });
});

describe.concurrent('export', () => {
  test.for([
    ['vgr', ['--from', '1'], '--from does not apply'],
    ['html', ['--to', '1'], '--to does not apply'],
    ['gif', ['--size', '80x24'], '--size is only for an asciicast'],
    ['gif', ['--ascii'], '--ascii is only for an asciicast'],
    ['html', ['--color', '16'], '--color is only for an asciicast'],
    ['vgr', ['--graphics', 'glyphs'], '--graphics is only for an asciicast'],
    ['gif', ['--name', 'Ana'], '--name is only for a .vgr or .html file'],
    ['vgr', ['--name', '\x1b[2J'], 'plain characters'],
    ['gif', ['--from', '2', '--to', '2'], '--to must be later'],
  ])('to a .%s file refuses %j', async ([ending, flags, message], { sandbox }) => {
    const { out, readAll } = createOldExport(sandbox, ending);
    expect(await sandbox.runPiped(['export', REPLAY, '--out', out, ...flags])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readAll()).toEqual(['old']);
  });

  test("to a WAV file still accepts an asciicast's flags", async ({ sandbox }) => {
    const out = join(sandbox.tempFolder, 'run.wav');
    const flags = ['--to', '1', '--size', '100x30', '--ascii', '--color', '16', '--mute'];
    expect(await sandbox.runPiped(['export', REPLAY, '--out', out, ...flags])).toMatchObject({
      exitCode: 0,
      stderr: `Wrote ${out}: 0:00 to 0:01.\n`,
    });
  });

  test('never writes over the replay that it reads, however that is named', async ({ sandbox }) => {
    const stored = await playBriefly(sandbox);
    const before = readFileSync(stored);
    for (const run of [[], ['last'], [stored]]) {
      expect(await sandbox.runPiped(['export', ...run, '--out', stored])).toMatchObject({
        exitCode: 1,
        stderr: 'error: --out names the replay itself.\n',
      });
    }
    expect(readFileSync(stored).equals(before)).toBe(true);
  });

  test("names the player from --name, or else the file's own name or the co-op name", async ({
    sandbox,
  }) => {
    const [out, copy] = ['out.vgr', 'copy.vgr'].map((name) => join(sandbox.tempFolder, name));
    async function exportName(...args) {
      expect(await sandbox.runPiped(['export', ...args, '--out', out])).toMatchObject({
        exitCode: 0,
      });
      return JSON.parse(gunzipSync(readFileSync(out)).toString().split('\n')[0]).player;
    }
    await playBriefly(sandbox);
    expect(await exportName('last')).toBeNull();
    const profile = { version: 1, name: 'Bo', address: '' };
    writeFileSync(join(sandbox.dataFolder, 'coop.json'), JSON.stringify(profile));
    expect(await exportName('last')).toBe('Bo');
    expect(await exportName(REPLAY)).toBeNull();
    expect(await exportName('last', '--name', '<b>Ana')).toBe('<b>Ana');
    copyFileSync(out, copy);
    expect(await exportName(copy)).toBe('<b>Ana');
  });

  test('writes an asciicast straight to stdout or to a FIFO', async ({ sandbox }) => {
    const [plain, redirected, fifo] = ['plain', 'redirected', 'fifo'].map((name) =>
      join(sandbox.tempFolder, name),
    );
    const exportTo = (out, options) =>
      sandbox.runPiped(['export', REPLAY, '--to', '1', '--out', out], options);
    await exportTo(plain);
    const cast = readFileSync(plain, 'utf8');
    expect((await exportTo('/dev/stdout', inShell(sandbox, '"$0" "$@" | cat'))).stdout).toBe(cast);

    writeFileSync(redirected, '');
    const { ino } = statSync(redirected);
    await exportTo('/dev/stdout', inShell(sandbox, `"$0" "$@" > '${redirected}'`));
    expect([readFileSync(redirected, 'utf8'), statSync(redirected).ino]).toEqual([cast, ino]);

    execFileSync('mkfifo', [fifo]);
    const [received] = await Promise.all([readFile(fifo, 'utf8'), exportTo(fifo)]);
    expect([received, statSync(fifo).isFIFO()]).toEqual([cast, true]);
  });
});

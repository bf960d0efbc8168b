import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { KEY } from './testing/player-actions.ts';
import { test } from './testing/sandbox.ts';
import { FIGHT_SCREEN, NONZERO_SCORE } from './testing/screen-text.ts';
import { ROOT } from './testing/workspace.ts';

const REPLAY = join(ROOT, 'packages/replay/fixtures/v1.jsonl.gz');

/** Exports the first tenth of a second, and returns the result with the files that were written. */
async function exportTo(sandbox, name, file = REPLAY, flags = []) {
  const folder = join(sandbox.tempFolder, 'out');
  mkdirSync(folder, { recursive: true });
  const out = join(folder, name);
  const result = await sandbox.runPiped(['export', file, '--out', out, '--to', '0.1', ...flags]);
  return { ...result, written: readdirSync(folder), read: () => readFileSync(out, 'utf8') };
}

async function playBriefly(sandbox, seed) {
  const game = sandbox.launch(['play', '--seed', seed]);
  await game.waitForText(NONZERO_SCORE);
  game.type(KEY.ctrlC);
  await game.waitForExit();
}

describe.concurrent('the replay commands', () => {
  test('export refuses a name that promises another format, and writes nothing', async ({
    sandbox,
  }) => {
    expect(await exportTo(sandbox, 'run.MP4')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/does not write \.mp4 files.*\.gif.*\.cast/),
      written: [],
    });
  });

  test('export draws glyphs, even in a large window, unless --graphics says otherwise', async ({
    sandbox,
  }) => {
    const draw = async (...flags) =>
      (await exportTo(sandbox, 'run.cast', REPLAY, ['--size', '160x48', ...flags])).read();
    const [glyphs, pixels] = [
      await draw('--graphics', 'glyphs'),
      await draw('--graphics', 'pixels'),
    ];
    expect(pixels).not.toBe(glyphs);
    expect(await draw()).toBe(glyphs);
    expect(await draw('--graphics', 'auto')).toBe(pixels);
  });

  test('export and verify take the latest run when no file is named', async ({ sandbox }) => {
    await playBriefly(sandbox, 'ash');
    await playBriefly(sandbox, 'ember');
    const verdict = JSON.parse((await sandbox.runPiped(['verify', '--json'])).stdout);
    expect(verdict).toMatchObject({ type: 'verified', options: { seed: 'ember' } });

    const [latest, named] = ['latest.cast', 'named.cast'].map((name) =>
      join(sandbox.tempFolder, name),
    );
    expect(await sandbox.runPiped(['export', '--out', latest])).toMatchObject({ exitCode: 0 });
    await sandbox.runPiped(['export', verdict.file, '--out', named]);
    expect(readFileSync(latest, 'utf8')).toBe(readFileSync(named, 'utf8'));
  });

  test('export and verify say so when there is no run yet', async ({ sandbox }) => {
    for (const args of [['verify'], ['export', '--out', join(sandbox.tempFolder, 'x.cast')]]) {
      expect(await sandbox.runPiped(args)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('there is no replay yet'),
      });
    }
  });

  test('each reads a replay that was unzipped and then saved by an editor', async ({ sandbox }) => {
    const file = join(sandbox.tempFolder, 'run.jsonl');
    const text = gunzipSync(readFileSync(REPLAY)).toString();
    writeFileSync(file, `\ufeff${text.replaceAll('\n', '\r\n')}`);

    const verify = async (name) => (await sandbox.runPiped(['verify', name])).stdout;
    expect(await verify(file)).toBe(await verify(REPLAY));
    const unzipped = await exportTo(sandbox, 'unzipped.cast', file);
    expect(unzipped.read()).toBe((await exportTo(sandbox, 'zipped.cast')).read());
    await sandbox.launch(['replay', file]).waitForText(FIGHT_SCREEN);
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, vi } from 'vitest';
import { test } from './testing/sandbox.ts';
import { ROOT } from './testing/workspace.ts';

const REPLAY = join(ROOT, 'packages/replay/fixtures/v1.jsonl.gz');
const BYTES_PER_SECOND = 44100 * 2 * 2;

async function exportWav(sandbox, name, flags) {
  const out = join(sandbox.tempFolder, name);
  const { exitCode, stderr } = await sandbox.runPiped(['export', REPLAY, '--out', out, ...flags]);
  expect(exitCode, stderr).toBe(0);
  return readFileSync(out);
}

/** A folder with one file in it, which a failed export must leave as it is. */
function createOldExport({ tempFolder }) {
  const folder = join(tempFolder, 'out');
  const out = join(folder, 'run.wav');
  mkdirSync(folder);
  writeFileSync(out, 'old');
  const readAll = () =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  return { folder, out, readAll };
}

describe.concurrent('export to a WAV file', () => {
  test('writes the chosen part as 16-bit stereo PCM at 44,100 Hz', async ({ sandbox }) => {
    const wav = await exportWav(sandbox, 'RUN.WAV', ['--from', '5', '--to', '8']);
    const text = (at, length) => wav.toString('latin1', at, at + length);
    expect([text(0, 4), text(8, 8), text(36, 4)]).toEqual(['RIFF', 'WAVEfmt ', 'data']);
    expect([20, 22, 32, 34].map((at) => wav.readUInt16LE(at))).toEqual([1, 2, 4, 16]);
    expect([4, 16, 24, 28, 40].map((at) => wav.readUInt32LE(at))).toEqual([
      wav.length - 8,
      16,
      44100,
      BYTES_PER_SECOND,
      3 * BYTES_PER_SECOND,
    ]);
    expect(wav).toHaveLength(44 + 3 * BYTES_PER_SECOND);
    expect(wav.subarray(44).some((byte) => byte !== 0)).toBe(true);
  });

  test('gives the same bytes every time, whatever the settings', async ({ sandbox }) => {
    const first = await exportWav(sandbox, 'first.wav', ['--to', '6']);
    mkdirSync(sandbox.dataFolder, { recursive: true });
    const settings = { sound: 'off', effectsVolume: 0, musicVolume: 10 };
    writeFileSync(join(sandbox.dataFolder, 'settings.json'), JSON.stringify(settings));
    expect(first.equals(await exportWav(sandbox, 'second.wav', ['--to', '6']))).toBe(true);
  });

  test('says why it cannot write, and leaves no part of a file', async ({ sandbox }) => {
    const { out, readAll } = createOldExport(sandbox);
    const command = ['sh', '-c', 'ulimit -f 100; exec "$0" "$@"', ...sandbox.gameCommand()];
    expect(await sandbox.runPiped(['export', REPLAY, '--out', out], { command })).toMatchObject({
      exitCode: 1,
      stderr: `error: cannot write ${out} (EFBIG).\n`,
    });
    expect(readAll()).toEqual(['old']);
  });

  test('leaves no part of a file after Ctrl-C', async ({ sandbox }) => {
    const { folder, out, readAll } = createOldExport(sandbox);
    const [file, ...args] = sandbox.gameCommand(['export', REPLAY, '--out', out]);
    const child = spawn(file, args, { env: { VOID_GLADIATOR_HOME: sandbox.dataFolder } });
    const exit = once(child, 'exit');
    await vi.waitUntil(() => readdirSync(folder).length > 1, { timeout: 120_000, interval: 1 });
    child.kill('SIGINT');
    expect(await exit).toEqual([null, 'SIGINT']);
    expect(readAll()).toEqual(['old']);
  });
});

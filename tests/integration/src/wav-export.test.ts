import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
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
});

// A signal listener would delay the signal until a command's synchronous work had finished.
// These tests fail if a long command, or a library that it loads, adds such a listener.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { KEY, signalAtFirstWrite, test } from '@void-gladiator/integration/testing';
import { describe, expect } from 'vitest';
import { recordBotRun } from './testing/record-bot-run.ts';

/** The flag is sealed off and the rocks have countless arrangements, so a search takes minutes. */
const ENDLESS_PACK = {
  version: 1,
  id: 'endless',
  title: 'Endless',
  legend: {
    h: { thing: 'hero' },
    r: { thing: 'rock' },
    f: { thing: 'flag' },
    H: { word: 'hero' },
    R: { word: 'rock' },
    F: { word: 'flag' },
    '=': { word: 'is' },
    Y: { word: 'you' },
    P: { word: 'push' },
    W: { word: 'win' },
  },
  levels: [
    {
      id: 'rocks',
      rows: [
        'H=Y.R=P.F=W.',
        '............',
        '.r.r.r.r.r..',
        '..r.r.h.r...',
        '.r.r.r.r..##',
        '..........#f',
      ],
    },
  ],
};
const PACK_FILE_TEXT = JSON.stringify(ENDLESS_PACK);
const REPLAY_FILE_BYTES = gzipSync(recordBotRun({}, 150).text);

function writeTempFile(sandbox, name, content) {
  const file = join(sandbox.tempFolder, name);
  writeFileSync(file, content);
  return file;
}

describe.concurrent('Ctrl-C stops', () => {
  test('simulate', async ({ sandbox }) => {
    const game = sandbox.launch(['simulate', '--runs', '10000']);
    await game.waitForText('of 10000');
    game.type(KEY.ctrlC);
    expect(await game.waitForExit()).toBe(130);
  });

  test('proofs check', async ({ sandbox }) => {
    const solver = sandbox.launch(['proofs', 'check']);
    await solver.waitForText('Searching');
    solver.type(KEY.ctrlC);
    expect(await solver.waitForExit()).toBe(130);
    expect(solver.output()).not.toContain('levels proven');
  });
});

describe.concurrent.for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s stops', ([signal, exitCode]) => {
  async function expectSolverStops(sandbox, pack) {
    const solver = sandbox.launch(['proofs', 'solve', pack, '--limit', '20000000']);
    await solver.waitForText('Searching');
    solver.sendSignal(signal);
    expect(await solver.waitForExit()).toBe(exitCode);
    expect(solver.output()).not.toContain('LIMIT');
  }

  test('simulate', async ({ sandbox }) => {
    const game = sandbox.launch(['simulate', '--runs', '10000']);
    await game.waitForText('of 10000');
    game.sendSignal(signal);
    expect(await game.waitForExit()).toBe(exitCode);
  });

  test('proofs solve, given a file', async ({ sandbox }) => {
    await expectSolverStops(sandbox, writeTempFile(sandbox, 'pack.json', PACK_FILE_TEXT));
  });

  test('proofs solve, given the id of an installed pack', async ({ sandbox }) => {
    const file = writeTempFile(sandbox, 'pack.json', PACK_FILE_TEXT);
    expect(await sandbox.runPiped(['proofs', 'import', file])).toMatchObject({ exitCode: 0 });
    await expectSolverStops(sandbox, ENDLESS_PACK.id);
  });

  test('verify', async ({ sandbox }) => {
    const file = writeTempFile(sandbox, 'run.vgr', REPLAY_FILE_BYTES);
    const game = sandbox.launch(['verify', file], signalAtFirstWrite(signal));
    expect(await game.waitForExit()).toBe(exitCode);
    expect(game.output()).not.toContain('Verified');
  });

  test('export', async ({ sandbox }) => {
    const file = writeTempFile(sandbox, 'run.vgr', REPLAY_FILE_BYTES);
    const args = ['export', file, '--out', `${file}.cast`];
    const game = sandbox.launch(args, signalAtFirstWrite(signal));
    expect(await game.waitForExit()).toBe(exitCode);
    expect(game.output()).not.toContain('Wrote');
  });
});

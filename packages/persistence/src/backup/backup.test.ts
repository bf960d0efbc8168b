import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { encodeUtf8 } from '@void-gladiator/shared';
import { describe, expect, test } from 'vitest';
import { createFileStorage } from '../node/index.ts';
import { openProofStore } from '../proofs/index.ts';
import { createMemoryStorage, createRunRecord } from '../testing/index.ts';
import { copyV1Fixtures, openTestStore } from '../testing/temp-store.ts';
import {
  BACKUP_LIMITS,
  countContents,
  createBackup,
  decodeBackup,
  isBackupStart,
  readGameFiles,
  replaceGameFiles,
} from './index.ts';

const FIXTURE = readFileSync(new URL('../../fixtures/v1-backup.vgb', import.meta.url));
const FIXTURE_FILES = decodeBackup(FIXTURE).backup.files;
const NOW = new Date('2026-04-01T00:00:00.000Z');
const TRIM = '{"version":1,"trim":"gold"}';

const flush = async () => true;

/** The fixture with some of its fields replaced, and a checksum that is right. */
const backupWith = (fields) =>
  gzipSync(JSON.stringify({ ...JSON.parse(gunzipSync(FIXTURE)), ...fields }));

function createStorageWithRun(id) {
  const storage = createMemoryStorage();
  openTestStore(storage).store.addRun(createRunRecord(id));
  return storage;
}

test('a version 1 backup restores every kind of data', async () => {
  expect(isBackupStart(FIXTURE.subarray(0, 1024))).toBe(true);
  const { backup } = decodeBackup(FIXTURE);
  expect(backup.createdAt).toBe('2026-03-14T12:00:00.000Z');
  expect(countContents(backup.files)).toEqual({
    recordedRuns: 3,
    coopMatches: 0,
    dailyDays: 0,
    feats: 2,
    savedRuns: 2,
    replays: 1,
    proofsWon: 1,
    packs: 1,
    drafts: 1,
  });

  const storage = createMemoryStorage();
  expect(await replaceGameFiles(storage, backup.files, flush)).toBe(true);
  const { store, notices } = openTestStore(storage);
  expect(store.settings.load()).toMatchObject({ gameSpeed: 70, palette: 'colorblind' });
  expect(store.records().recent.map(({ id }) => id)).toEqual(['ranked', 'second', 'first']);
  expect(store.career.load().figures).toEqual({ runs: 2, kills: 340 });
  expect(store.savedRuns.list()).toHaveLength(2);
  expect(store.replays.list()).toMatchObject([{ runId: 'first' }]);
  expect(openProofStore(store).wins.bestMoves('locksmith', 'prize')).toBe(5);
  expect(notices).toEqual([]);
});

describe('making a backup', () => {
  test('keeps each file byte for byte', () => {
    const { bytes, leftOut } = createBackup(FIXTURE_FILES, NOW);
    expect(decodeBackup(bytes).backup).toEqual({
      createdAt: NOW.toISOString(),
      files: FIXTURE_FILES,
    });
    expect(leftOut).toEqual([]);
  });

  test('takes every stored file but those that belong to one computer', () => {
    const files = readGameFiles(createFileStorage(copyV1Fixtures()));
    const sampled = new URL('../../fixtures/v1', import.meta.url);
    const taken = new Set([...files.keys()].map((path) => path.split('/')[0]));
    const left = createFileStorage(sampled.pathname)
      .list('')
      .filter((name) => !taken.has(name));
    expect(left.sort()).toEqual(['repeat-timing.json', 'seats', 'sound-failure.json']);
  });

  test('stores a run that is being played as one that anyone can continue', () => {
    const stored = new Map([['saved/third.77.json', FIXTURE_FILES.get('saved/third.json')]]);
    const { backup } = decodeBackup(createBackup(stored, NOW).bytes);
    expect([...backup.files.keys()]).toEqual(['saved/third.json']);
  });

  test('names the damaged and newer files that it leaves out, so that the rest can be restored', () => {
    const stored = new Map([
      ['trim.json', encodeUtf8(TRIM)],
      ['bestiary.json', encodeUtf8('{"vers')],
      ['coop.json', encodeUtf8('{"version":9}')],
    ]);
    const { bytes, leftOut } = createBackup(stored, NOW);
    expect(leftOut).toEqual(['bestiary.json', 'coop.json']);
    expect([...decodeBackup(bytes).backup.files.keys()]).toEqual(['trim.json']);
  });

  test('leaves out the oldest replays when there are too many files', () => {
    const storage = createMemoryStorage();
    const pathOf = (n) => `replays/20260301T${String(n).padStart(9, '0')}Z_run_1.vgr`;
    for (let n = 0; n < BACKUP_LIMITS.files; n++) storage.write(pathOf(n), new Uint8Array(1));
    storage.write('trim.json', encodeUtf8(TRIM));
    const { bytes, leftOut } = createBackup(readGameFiles(storage), NOW);
    expect(leftOut).toEqual([pathOf(0)]);
    expect(decodeBackup(bytes).ok).toBe(true);
  });

  test('leaves out a file that would take it past its size limit', () => {
    const path = 'proofs/shared/long.txt';
    const stored = new Map([[path, new Uint8Array(BACKUP_LIMITS.bytes).fill(65)]]);
    expect(createBackup(stored, NOW).leftOut).toEqual([path]);
  });
});

describe('a backup is refused', () => {
  test('wherever it is cut or changed', () => {
    const GZIP_HEADER_BYTES = 10;
    const everyHundredth = Array.from({ length: FIXTURE.length / 100 }, (_, i) => i * 100);
    const trailer = [1, 5].map((back) => FIXTURE.length - GZIP_HEADER_BYTES - back);
    for (const at of [...everyHundredth, ...trailer].map((each) => each + GZIP_HEADER_BYTES)) {
      const changed = FIXTURE.with(at, FIXTURE[at] ^ 0x10);
      expect(decodeBackup(changed).problem).toBe('is damaged or cut short.');
      expect(decodeBackup(FIXTURE.subarray(0, at)).problem).toBe('is damaged or cut short.');
    }
  });

  test.each([
    '../trim.json',
    '/trim.json',
    'runs/../trim.json',
    'saved/../../x.json',
    'saved\\x.json',
    'saved/deep/x.json',
    'proofs/packs/.json',
    'trim.json\n',
    'seats/1.json',
    '__proto__',
    '',
    `proofs/shared/${'a'.repeat(200)}.txt`,
  ])('for the path %j', (path) => {
    const { problem } = decodeBackup(backupWith({ files: [{ path, content: TRIM }] }));
    expect(problem).toContain('is not one of the game’s files');
  });

  const trim = (content) => ({ path: 'trim.json', content });
  const replay = { path: 'replays/20260301T120000000Z_a_1.vgr', content: 'not base 64!' };

  test.each([
    ['is from a newer release (format 2; this one reads 1)', { version: 2, files: 'changed' }],
    ['its list of files cannot be read', { files: [{ path: 'trim.json' }] }],
    ['"trim.json", which is damaged', { files: [trim('{"version":1}')] }],
    ['"trim.json", which is from a newer release', { files: [trim('{"version":2}')] }],
    ['"trim.json", which is too large', { files: [trim(TRIM.padEnd(2 ** 20 + 1))] }],
    ['"trim.json", which is in it twice', { files: [trim(TRIM), trim(TRIM)] }],
    ['_a_1.vgr", which is damaged', { files: [replay] }],
    ['over the limit of 20000 files', { files: Array(BACKUP_LIMITS.files + 1).fill(trim(TRIM)) }],
  ])('with the message: %s', (message, fields) => {
    expect(decodeBackup(backupWith(fields)).problem).toContain(message);
  });
});

describe('restoring', () => {
  test('replaces the game’s files, counts nothing twice, and leaves other files alone', async () => {
    const storage = createStorageWithRun('mine');
    storage.write('notes.txt', encodeUtf8('kept'));
    await replaceGameFiles(storage, FIXTURE_FILES, flush);
    openTestStore(storage).store.career.add({ figures: { runs: 1 } });
    await replaceGameFiles(storage, FIXTURE_FILES, flush);
    expect(readGameFiles(storage)).toEqual(FIXTURE_FILES);
    expect(storage.list('')).toContain('notes.txt');
  });

  test('puts the old files back, whichever write fails', async () => {
    for (const failing of FIXTURE_FILES.keys()) {
      const storage = createStorageWithRun('mine');
      const before = readGameFiles(storage);
      function write(path, bytes) {
        if (path === failing) throw new Error('ENOSPC');
        storage.write(path, bytes);
      }
      expect(await replaceGameFiles({ ...storage, write }, FIXTURE_FILES, flush)).toBe(false);
      expect(readGameFiles(storage)).toEqual(before);
    }
  });

  test.each([
    ['the writes do not reach the disk', () => false],
    ['a write is dropped for another game’s', (storage) => !storage.remove('saved/third.json')],
  ])('puts the old files back if %s', async (_, fail) => {
    const storage = createStorageWithRun('mine');
    const before = readGameFiles(storage);
    expect(await replaceGameFiles(storage, FIXTURE_FILES, async () => fail(storage))).toBe(false);
    expect(readGameFiles(storage)).toEqual(before);
  });
});

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createMemoryDisk, createMemoryStorage } from '../memory-storage.ts';
import { copyV1Fixtures, openTempStore, openTestStore } from '../testing/temp-store.ts';
import { openProofStore } from './proof-store.ts';

const FIXTURE = 'proofs/attempts/locksmith_prize-99944518a3db.json';

const attemptOf = (...history) => ({
  fingerprint: 'f',
  usedMoveHint: false,
  snapshot: { history },
});
const loadAtNextLaunch = (folder, levelId = 'prize') =>
  openProofStore(openTempStore(folder).store).attempts.load('Locksmith', levelId);

function openGame(folder) {
  const game = openTempStore(folder);
  return { ...game, attempts: openProofStore(game.store).attempts };
}

test('version 1 can be read, with the state of its mechanics', () => {
  expect(loadAtNextLaunch(copyV1Fixtures())).toEqual({
    fingerprint: '5d1c07e2',
    usedMoveHint: true,
    snapshot: {
      history: ['r', 'restart', 'd', 'w'],
      mechanics: { switch: { version: 1, state: { isOn: true } } },
    },
  });
});

test('moves reach the disk only at a flush, and each proof has its own attempt', () => {
  const { folder, attempts } = openGame();
  attempts.save('locksmith', 'prize', attemptOf('u'));
  attempts.save('locksmith', 'prize', attemptOf('u', 'l'));
  attempts.save('locksmith', 'vault', attemptOf('w'));
  expect(attempts.load('locksmith', 'prize')).toEqual(attemptOf('u', 'l'));
  expect(loadAtNextLaunch(folder)).toBeNull();
  attempts.flush();
  expect(loadAtNextLaunch(folder)).toEqual(attemptOf('u', 'l'));
  expect(loadAtNextLaunch(folder, 'vault')).toEqual(attemptOf('w'));
});

test('the last moves are written when the game closes', () => {
  const { folder, store, attempts } = openGame();
  attempts.save('locksmith', 'prize', attemptOf('u'));
  expect(store.retryFailedWrites()).toEqual([]);
  expect(loadAtNextLaunch(folder)).toEqual(attemptOf('u'));
});

test('a storage that writes behind is given each move at once', () => {
  const disk = createMemoryDisk();
  const open = () =>
    openProofStore(openTestStore({ ...createMemoryStorage(disk), writesBehind: true }).store);
  open().attempts.save('locksmith', 'prize', attemptOf('u'));
  expect(open().attempts.load('locksmith', 'prize')).toEqual(attemptOf('u'));
});

test('an attempt with an unknown move is set aside as damaged', () => {
  const folder = copyV1Fixtures();
  const path = join(folder, FIXTURE);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"d"', '"jump"'));
  const { attempts, notices } = openGame(folder);
  expect(attempts.load('locksmith', 'prize')).toBeNull();
  expect(notices).toEqual([expect.stringContaining('damaged')]);
});

test('a win does not delete the attempt of a newer release', () => {
  const folder = copyV1Fixtures();
  writeFileSync(join(folder, FIXTURE), '{ "version": 2 }');
  const { attempts } = openGame(folder);
  attempts.save('locksmith', 'prize', null);
  attempts.flush();
  expect(readFileSync(join(folder, FIXTURE), 'utf8')).toBe('{ "version": 2 }');
});

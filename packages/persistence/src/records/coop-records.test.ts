import { expect, test } from 'vitest';
import { countContents, readGameFiles } from '../backup/index.ts';
import { createCoopMatchRecord, createMemoryDisk, createMemoryStorage } from '../testing/index.ts';
import { copyV1Fixtures, openTempStore, openTestStore } from '../testing/temp-store.ts';

const openGame = (storage = createMemoryStorage()) => openTestStore(storage).store;
const add = (store, id, fields) => store.coopRecords.add(createCoopMatchRecord(id, fields));
const recentIds = (store) => store.coopRecords.load().recent.map(({ id }) => id);

test('a version 1 file opens whole', () => {
  const { store, notices } = openTempStore(copyV1Fixtures());
  expect(store.coopRecords.load().recent).toEqual([
    {
      id: '7be04c1d',
      replayId: '7be04c1d',
      endedAt: '2026-03-01T12:00:00.000Z',
      difficulty: 'gladiator',
      seed: 'amber-lion-42',
      outcome: 'fell',
      score: 48_210,
      wave: 12,
      ticks: 19_440,
      killedBy: 'a Hound',
      players: [
        {
          name: 'Net',
          gladiator: 'retiarius',
          kills: 412,
          parries: 37,
          damage: 18_950,
          revivals: 1,
        },
        {
          name: 'Trident',
          gladiator: 'secutor',
          kills: 366,
          parries: 52,
          damage: 21_304,
          revivals: 3,
        },
      ],
      seat: 1,
    },
  ]);
  expect(notices).toEqual([]);
});

test('each party size and difficulty has its own bests, and a tie sets none', () => {
  const store = openGame();
  const [player] = createCoopMatchRecord('').players;
  const both = { bestScore: true, bestWave: true };
  expect(add(store, 'first', { score: 500, wave: 5 })).toEqual(both);
  expect(add(store, 'tie', { score: 500, wave: 5 })).toEqual({ bestScore: false, bestWave: false });
  expect(add(store, 'further', { wave: 6 })).toEqual({ bestScore: false, bestWave: true });
  expect(add(store, 'harder', { difficulty: 'legend' })).toEqual(both);
  expect(add(store, 'larger', { players: [player, player, player] })).toEqual(both);
  expect(store.records()).toEqual({ bests: [], recent: [] });
});

test('the last 50 matches are kept, and a best with its replay however old', () => {
  const storage = createMemoryStorage();
  const store = openGame(storage);
  for (let index = 0; index < 60; index++) {
    add(store, `match-${index}`, { score: 1000 - index });
    store.replays.add(`match-${index}`, Uint8Array.of(1));
  }
  store.pruneReplays();
  expect(recentIds(store)).toHaveLength(50);
  expect(store.coopRecords.load().bests).toMatchObject([{ scoreMatch: { id: 'match-0' } }]);
  expect(countContents(readGameFiles(storage))).toMatchObject({ coopMatches: 51, replays: 21 });
  expect(store.replays.list()[0].runId).toBe('match-0');
});

test('a match counts once, even if two games store it at the same moment', () => {
  const disk = createMemoryDisk();
  const storage = createMemoryStorage(disk);
  const [first, second] = [openGame(storage), openGame(createMemoryStorage(disk))];
  add(first, 'shared');
  expect(add(second, 'shared', { seat: 1 })).toEqual({ bestScore: true, bestWave: true });
  const [name, ...others] = storage.list('coop-matches');
  expect(others).toEqual([]);
  storage.write(
    'coop-matches/0000000001-ffff.json',
    storage.read(`coop-matches/${name}`, Infinity).bytes,
  );
  expect(recentIds(second)).toEqual(['shared']);
});

test("a player's name cannot carry an escape sequence", () => {
  const store = openGame();
  const [player] = createCoopMatchRecord('').players;
  add(store, 'named', { players: [{ ...player, name: '\x1b[2JNet' }, player] });
  expect(store.coopRecords.load().recent[0].players[0].name).toMatch(/^[^\p{Cc}]\[2JNet$/u);
});

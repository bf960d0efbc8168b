import { cpSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open, scratchFolder } from './testing/scratch.ts';

const CLAIM = { address: '127.0.0.1:4000', name: 'Net' };
/** Above any system's process ids. */
const GONE = 90_000_000;

/** As if the game with this process id had joined. */
function keepAs(pid, { folder, store }, token) {
  store.seats.keep(CLAIM, token);
  renameSync(join(folder, `seats/${process.pid}.json`), join(folder, `seats/${pid}.json`));
}

test('version 1 of the profile and of a seat opens', () => {
  const folder = scratchFolder();
  cpSync(join(import.meta.dirname, '../fixtures/v1'), folder, { recursive: true });
  const { store, notices } = open(folder);
  expect(store.coopProfile.load()).toEqual(CLAIM);
  expect(store.seats.take(CLAIM)).toBe('6f1d0c52a7e94b38b2d5c9e01a4f7d63');
  expect(notices).toEqual([]);
});

test("a killed game's seat goes only to the same name at the same address, however typed", () => {
  const game = open();
  keepAs(GONE, game, 'token');
  const { seats } = game.store;
  expect(seats.take({ ...CLAIM, name: 'Trident' })).toBeNull();
  expect(seats.take({ ...CLAIM, address: '127.0.0.1:4001' })).toBeNull();
  expect(seats.take({ address: ' 127.0.0.1:4000 ', name: 'NET' })).toBe('token');
  expect(readdirSync(join(game.folder, 'seats'))).toEqual([`${process.pid}.json`]);
});

test('a seat that another running game holds cannot be taken', () => {
  const game = open();
  keepAs(process.ppid, game, 'token');
  expect(game.store.seats.take(CLAIM)).toBeNull();
});

test('a game that left can take its own seat again', () => {
  const { seats } = open().store;
  seats.keep(CLAIM, 'token');
  expect(seats.take(CLAIM)).toBe('token');
});

test('old seats do not pile up', () => {
  const game = open();
  for (let count = 0; count < 12; count++) keepAs(GONE + count, game, 'token');
  game.store.seats.keep(CLAIM, 'token');
  expect(readdirSync(join(game.folder, 'seats'))).toHaveLength(8);
});

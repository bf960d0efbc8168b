import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createFileStorage } from '../node/index.ts';
import { createMemoryBrowser, settle } from '../testing/memory-browser.ts';
import { copyV1Fixtures, openTempStore, openTestStore } from '../testing/temp-store.ts';
import { toTryKey } from './daily-tries.ts';

const aTry = (key, fields) => ({
  day: '2026-03-01',
  order: 1,
  key,
  score: 0,
  wave: 1,
  marks: [],
  ...fields,
});
const listKeys = (store) => store.daily.load().map(({ key }) => key);
const listFiles = (folder) => readdirSync(join(folder, 'daily'));

test('a file of version 1 opens', () => {
  expect(openTempStore(copyV1Fixtures()).store.daily.load()).toEqual([
    aTry('5b1f0c52', { score: 12840, wave: 14 }),
    aTry('7d0e4c53', { order: 2, score: 98210, wave: 30, marks: ['slowed', 'won'] }),
    aTry('9a550d3b', { day: '2026-03-03', marks: ['late'] }),
  ]);
});

test('the key of a run stays as stored files have it', () => {
  expect(toTryKey('15e37d5d-4596-4927-8d39-75ab95ca2354')).toBe('ee3dd478');
});

test('a try keeps its place, its marks and its highest score', () => {
  const { store, folder } = openTempStore();
  store.daily.add([aTry('a', { score: 500, marks: ['late'] })]);
  store.daily.add([aTry('a', { order: 2, score: 300, wave: 4, marks: ['won'] })]);
  expect(openTempStore(folder).store.daily.load()).toEqual([
    aTry('a', { score: 500, wave: 4, marks: ['late', 'won'] }),
  ]);
});

test('what is already stored is not written again', () => {
  const { store, folder } = openTempStore();
  store.daily.add([aTry('a')]);
  const before = listFiles(folder);
  store.daily.add([aTry('a')]);
  expect(listFiles(folder)).toEqual(before);
});

test('a game that writes while another does loses nothing, and the next change joins the files', () => {
  const { store: other, folder } = openTempStore();
  other.daily.add([aTry('a')]);
  const storage = createFileStorage(folder);
  const interruptions = [() => other.daily.add([aTry('b', { order: 2 })])];
  function write(...args) {
    interruptions.pop()?.();
    storage.write(...args);
  }
  const { store, notices } = openTestStore({ ...storage, write });
  store.daily.add([aTry('c', { order: 2 })]);
  expect([listKeys(store), listKeys(other)]).toEqual([[...'abc'], [...'abc']]);
  store.daily.add([aTry('d', { order: 3 })]);
  expect([listFiles(folder).length, listKeys(other), notices]).toEqual([1, [...'abcd'], []]);
});

test('a file that is replaced after the folder was listed is still read', () => {
  const { store: other, folder } = openTempStore();
  other.daily.add([aTry('a')]);
  const storage = createFileStorage(folder);
  const interruptions = [() => other.daily.add([aTry('b', { order: 2 })])];
  function read(path, maxBytes) {
    if (path.startsWith('daily/')) interruptions.pop()?.();
    return storage.read(path, maxBytes);
  }
  expect(listKeys(openTestStore({ ...storage, read }).store)).toEqual(['a', 'b']);
});

test('two tabs that each replace the same file lose nothing', async () => {
  const browser = createMemoryBrowser();
  const openTab = async () => openTestStore((await browser.openTab()).storage).store;
  const first = await openTab();
  first.daily.add([aTry('a')]);
  await settle();
  const second = await openTab();
  expect(listKeys(second)).toEqual(['a']);
  first.daily.add([aTry('b', { order: 2 })]);
  second.daily.add([aTry('c', { order: 2 })]);
  await settle();
  expect(listKeys(await openTab())).toEqual(['a', 'b', 'c']);
});

test('a file from a newer release is neither used nor deleted', () => {
  const folder = copyV1Fixtures();
  writeFileSync(join(folder, 'daily/2026-03.ab.json'), '{"version":2}');
  openTempStore(folder).store.daily.add([aTry('new')]);
  expect(listFiles(folder)).toContain('2026-03.ab.json');
});

test('a year of three tries a day takes 12 files and under 50 kB', () => {
  const { store, folder } = openTempStore();
  const tries = Array.from({ length: 365 * 3 }, (_, index) => {
    const day = new Date(Date.UTC(2027, 0, 1 + index / 3)).toISOString().slice(0, 10);
    return aTry(toTryKey(`run ${index}`), { day, order: 1 + (index % 3), score: 123456, wave: 20 });
  });
  store.daily.add(tries);
  const sizes = listFiles(folder).map((name) => statSync(join(folder, 'daily', name)).size);
  expect(sizes).toHaveLength(12);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(50_000);
});

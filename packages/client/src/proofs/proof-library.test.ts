import { readFileSync } from 'node:fs';
import { openProofStore } from '@void-gladiator/persistence/proofs';
import { createMemoryDisk } from '@void-gladiator/persistence/testing';
import { loadBuiltInPacks, normalizePack } from '@void-gladiator/proof-core';
import { expect, test } from 'vitest';
import { createServices } from '../services.ts';
import { createMemoryPlatform } from '../testing/memory-platform.ts';
import { openProofLibrary } from './proof-library.ts';

const SOURCE = JSON.parse(
  readFileSync(new URL('../../../proof-core/fixtures/pack-v1.json', import.meta.url), 'utf8'),
);

const packWith = (fields) => normalizePack({ ...SOURCE, ...fields }).pack;
const servicesOn = (disk) => createServices(createMemoryPlatform({ disk }));
const libraryIn = (disk) => openProofLibrary(servicesOn(disk));
const installedIn = (disk) =>
  libraryIn(disk)
    .packs()
    .slice(loadBuiltInPacks().length)
    .map(({ title }) => title);

test('the library replaces a pack with the same id, and keeps its progress', () => {
  const disk = createMemoryDisk();
  const library = libraryIn(disk);
  library.install(packWith({}));
  library.recordWin('locksmith', 'prize', 3);
  const levels = [{ id: 'new', rows: ['h'] }, ...SOURCE.levels];
  expect(library.install(packWith({ id: 'LockSmith', title: 'Second', levels }))).toBeNull();
  expect(installedIn(disk)).toEqual(['Second']);
  expect(libraryIn(disk).bestMoves('LockSmith', 'prize')).toBe(3);
});

test('the library lets no pack replace a built-in world', () => {
  const disk = createMemoryDisk();
  expect(libraryIn(disk).install(packWith({ id: 'Crossings' }))).toContain('built-in');
  expect(installedIn(disk)).toEqual([]);
});

test('the library skips a stored pack that needs newer rules, with a notice', () => {
  const services = servicesOn(createMemoryDisk());
  openProofStore(services.store).installPack('locksmith', { ...SOURCE, rules: 99 });
  expect(openProofLibrary(services).packs()).toHaveLength(loadBuiltInPacks().length);
  expect(services.notices()).toEqual([expect.stringContaining('update the game')]);
});

test('the library writes a shared code to a file that reads as the pack', () => {
  const library = libraryIn(createMemoryDisk());
  expect(library.readPack(library.share(packWith({})).file).pack.source).toEqual(SOURCE);
});

test('a world’s feat is earned by its last win, even one with a hint', () => {
  const library = libraryIn(createMemoryDisk());
  const [last, ...others] = library.packs().find(({ id }) => id === 'crossings').levels;
  for (const { id } of others) library.recordWin('crossings', id, 99);
  expect(library.findWorldFeat('crossings')).toBeNull();
  library.recordHintedWin('crossings', last.id);
  expect(library.findWorldFeat('crossings')).toMatchObject({ name: 'Ferryman' });
  expect(library.findWorldFeat('clockwork')).toBeNull();
});

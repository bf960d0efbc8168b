import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { copyV1Fixtures, createTempFolder, openTempStore } from '../testing/temp-store.ts';
import { openProofStore } from './proof-store.ts';

const openProofs = (folder) => openProofStore(openTempStore(folder).store);
const listPackSources = (folder) =>
  openProofs(folder)
    .listPacks()
    .map(({ source }) => source);

test('version 1 can be read', () => {
  const folder = copyV1Fixtures();
  expect(openProofs(folder).wins.bestMoves('locksmith', 'prize')).toBe(5);
  expect(listPackSources(folder)).toMatchObject([{ id: 'locksmith', levels: [{ id: 'prize' }] }]);
  expect(openProofs(folder).loadDraft()).toMatchObject({ id: 'draft' });
});

test('a pack replaces the file that version 1 wrote for its id', () => {
  const folder = copyV1Fixtures();
  openProofs(folder).installPack('Locksmith', { id: 'new' });
  expect(listPackSources(folder)).toEqual([{ id: 'new' }]);
});

test('only the fewest moves are kept', () => {
  const folder = createTempFolder();
  for (const moves of [12, 9, 10]) openProofs(folder).wins.record('pack', 'level', moves);
  expect(openProofs(folder).wins.bestMoves('Pack', 'LEVEL')).toBe(9);
  expect(openProofs(folder).wins.bestMoves('pack', 'other')).toBeNull();
  expect(readdirSync(join(folder, 'proofs/wins'))).toHaveLength(1);
});

test('two games that share a folder keep the wins of both', () => {
  const folder = createTempFolder();
  const [first, second] = [openProofs(folder), openProofs(folder)];
  first.wins.record('pack', 'a', 5);
  second.wins.record('pack', 'a', 8);
  second.wins.record('pack', 'b', 3);
  expect(['a', 'b'].map((id) => openProofs(folder).wins.bestMoves('pack', id))).toEqual([5, 3]);
});

test('ids that are not valid file names get separate files inside the folder', () => {
  const folder = createTempFolder();
  const ids = ['..', '..\\..', '氷', '水', '__proto__'];
  for (const id of ids) openProofs(folder).installPack(id, { id });
  expect(
    listPackSources(folder)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids.toSorted());
  const file = openProofs(folder).exportShareCode('..', 'CODE');
  expect(dirname(file)).toBe(join(folder, 'proofs/shared'));
  expect(readFileSync(file, 'utf8')).toBe('CODE\n');
});

test('a pack that grows past 1 MiB when it is indented is kept', () => {
  const folder = createTempFolder();
  const source = { stack: Array(200_000).fill([]) };
  expect(openProofs(folder).installPack('big', source)).toBe(true);
  expect(listPackSources(folder)[0].stack).toHaveLength(200_000);
});

test('a draft is kept between launches', () => {
  const folder = createTempFolder();
  expect(openProofs(folder).loadDraft()).toBeNull();
  openProofs(folder).saveDraft({ id: 'mine' });
  expect(openProofs(folder).loadDraft()).toEqual({ id: 'mine' });
});

test('where nothing can be written, a win and a draft last until the game closes', () => {
  const folder = createTempFolder();
  writeFileSync(join(folder, 'proofs'), '');
  const { store, notices } = openTempStore(folder);
  const proofs = openProofStore(store);
  proofs.wins.record('pack', 'level', 4);
  proofs.saveDraft({ id: 'mine' });
  expect(proofs.wins.bestMoves('pack', 'level')).toBe(4);
  expect(proofs.loadDraft()).toEqual({ id: 'mine' });
  expect(proofs.installPack('pack', {})).toBe(false);
  expect(proofs.exportShareCode('pack', 'CODE')).toBeNull();
  expect(notices[0]).toContain('Cannot keep data');
});

test('version 1 of a win with a hint can be read', () => {
  expect(openProofs(copyV1Fixtures()).hintedWins.has('Locksmith', 'prize')).toBe(true);
});

test('a win with a hint counts once as won, and leaves the fewest moves as they are', () => {
  const folder = createTempFolder();
  const proofs = openProofs(folder);
  proofs.wins.record('pack', 'a', 9);
  for (const id of ['a', 'b']) proofs.hintedWins.record('pack', id);
  expect(['a', 'b'].map((id) => openProofs(folder).wins.bestMoves('pack', id))).toEqual([9, null]);
  expect(openTempStore(folder).store.countProofsWon().get('pack')).toBe(2);
  // An older release reads only this folder.
  expect(readdirSync(join(folder, 'proofs/wins'))).toHaveLength(1);
});

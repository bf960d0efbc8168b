import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { open, scratchFolder } from '../testing/scratch.ts';
import { openProofShelf } from './shelf.ts';

const shelfIn = (folder) => openProofShelf(open(folder).store);
const sourcesIn = (folder) =>
  shelfIn(folder)
    .packs()
    .map(({ source }) => source);

test('version 1 can be read', () => {
  const folder = scratchFolder();
  cpSync(new URL('../../fixtures/v1', import.meta.url), folder, { recursive: true });
  expect(shelfIn(folder).wins.bestMoves('locksmith', 'prize')).toBe(5);
  expect(sourcesIn(folder)).toMatchObject([{ id: 'locksmith', levels: [{ id: 'prize' }] }]);
  expect(shelfIn(folder).draft()).toMatchObject({ id: 'draft' });
});

test('only the fewest moves are kept', () => {
  const folder = scratchFolder();
  for (const moves of [12, 9, 10]) shelfIn(folder).wins.record('pack', 'level', moves);
  expect(shelfIn(folder).wins.bestMoves('Pack', 'LEVEL')).toBe(9);
  expect(shelfIn(folder).wins.bestMoves('pack', 'other')).toBeNull();
  expect(readdirSync(join(folder, 'proofs/wins'))).toHaveLength(1);
});

test('two games that share a folder keep the wins of both', () => {
  const folder = scratchFolder();
  const [first, second] = [shelfIn(folder), shelfIn(folder)];
  first.wins.record('pack', 'a', 5);
  second.wins.record('pack', 'a', 8);
  second.wins.record('pack', 'b', 3);
  expect(['a', 'b'].map((id) => shelfIn(folder).wins.bestMoves('pack', id))).toEqual([5, 3]);
});

test('ids that no file could be named after stay apart, and in the folder', () => {
  const folder = scratchFolder();
  const ids = ['..', '..\\..', '氷', '水', '__proto__'];
  for (const id of ids) shelfIn(folder).install(id, { id });
  expect(
    sourcesIn(folder)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids.toSorted());
  const file = shelfIn(folder).keepCode('..', 'CODE');
  expect(dirname(file)).toBe(join(folder, 'proofs/shared'));
  expect(readFileSync(file, 'utf8')).toBe('CODE\n');
});

test('a pack that grows past 1 MiB when it is indented is kept', () => {
  const folder = scratchFolder();
  const source = { stack: Array(200_000).fill([]) };
  expect(shelfIn(folder).install('big', source)).toBe(true);
  expect(sourcesIn(folder)[0].stack).toHaveLength(200_000);
});

test('a draft outlasts the game', () => {
  const folder = scratchFolder();
  expect(shelfIn(folder).draft()).toBeNull();
  shelfIn(folder).saveDraft({ id: 'mine' });
  expect(shelfIn(folder).draft()).toEqual({ id: 'mine' });
});

test('where nothing can be written, a win and a draft last for the game', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'proofs'), '');
  const { store, notices } = open(folder);
  const shelf = openProofShelf(store);
  shelf.wins.record('pack', 'level', 4);
  shelf.saveDraft({ id: 'mine' });
  expect(shelf.wins.bestMoves('pack', 'level')).toBe(4);
  expect(shelf.draft()).toEqual({ id: 'mine' });
  expect(shelf.install('pack', {})).toBe(false);
  expect(shelf.keepCode('pack', 'CODE')).toBeNull();
  expect(notices[0]).toContain('Cannot keep data');
});

import { lstatSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTempFolder, openTempStore } from '../testing/temp-store.ts';
import { createFileStorage } from './file-storage.ts';

/** Makes each link under a new folder. A target that starts with `/` is under that folder too. */
function createLinks(links) {
  const root = createTempFolder();
  mkdirSync(join(root, 'dotfiles/game'), { recursive: true });
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, link)), { recursive: true });
    symlinkSync(target.startsWith('/') ? root + target : target, join(root, link));
  }
  return root;
}

const isLink = (root, path) => lstatSync(join(root, path)).isSymbolicLink();

describe.each(['write', 'append'])('%s goes through', (method) => {
  test.each([
    ['a dangling link', { 'data/a': '/dotfiles/b' }, 'dotfiles/b'],
    ['a relative link', { 'data/a': '../dotfiles/b' }, 'dotfiles/b'],
    ['a chain of links', { 'data/a': 'b', 'data/b': '/c', c: 'dotfiles/d' }, 'dotfiles/d'],
    ['a link into a missing folder', { 'data/a': '/new/folder/b' }, 'new/folder/b'],
    ['a dangling link to the folder', { data: 'new/folder' }, 'new/folder/a'],
    ['a link in a linked folder', { data: 'dotfiles/game', 'data/a': '../b' }, 'dotfiles/b'],
    [
      'a link that leaves a linked folder',
      { x: 'dotfiles/game', 'data/a': '/x/../b' },
      'dotfiles/b',
    ],
  ])('%s, and keeps it', (_, links, target) => {
    const root = createLinks(links);
    createFileStorage(join(root, 'data'))[method]('a', Buffer.from('new'));
    expect(readFileSync(join(root, target), 'utf8')).toBe('new');
    expect(Object.keys(links).filter((link) => !isLink(root, link))).toEqual([]);
  });
});

function saveGameSpeed(root) {
  const { store, notices } = openTempStore(join(root, 'data'));
  store.settings.save(store.settings.load(), { ...store.settings.load(), gameSpeed: 50 });
  return notices;
}

test('settings are saved through a dangling link, and read back', () => {
  const root = createLinks({ 'data/settings.json': '/dotfiles/settings.json' });
  expect(saveGameSpeed(root)).toEqual([]);
  expect(isLink(root, 'data/settings.json')).toBe(true);
  expect(openTempStore(join(root, 'dotfiles')).store.settings.load().gameSpeed).toBe(50);
});

test.each(['settings.json', 'missing/../settings.json'])(
  'a link that loops through %s is left alone, with a notice',
  (target) => {
    const root = createLinks({ 'data/settings.json': target });
    expect(saveGameSpeed(root)).toEqual([expect.stringMatching(/settings\.json \(ELOOP/)]);
    expect(isLink(root, 'data/settings.json')).toBe(true);
  },
);

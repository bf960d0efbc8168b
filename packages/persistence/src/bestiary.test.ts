import { expect, test } from 'vitest';
import { copyV1Fixtures, createTempFolder, openTempStore } from './testing/temp-store.ts';

test('version 1 can be read', () => {
  const folder = copyV1Fixtures();
  expect(openTempStore(folder).store.bestiary.met()).toEqual(['mite', 'archer']);
});

test('two games that share a folder keep the enemies that either has met', () => {
  const folder = createTempFolder();
  const [first, second] = [openTempStore(folder), openTempStore(folder)];
  first.store.bestiary.add(['mite', 'hound']);
  second.store.bestiary.add(['mite', 'archer']);
  expect(openTempStore(folder).store.bestiary.met()).toEqual(['mite', 'hound', 'archer']);
});

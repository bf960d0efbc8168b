import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { open, scratchFolder } from './testing/scratch.ts';

test('version 1 can be read', () => {
  const folder = scratchFolder();
  cpSync(new URL('../fixtures/v1', import.meta.url), folder, { recursive: true });
  expect(open(folder).store.bestiary.met()).toEqual(['mite', 'archer']);
});

test('two games that share a folder keep the enemies that either has met', () => {
  const folder = scratchFolder();
  const [first, second] = [open(folder), open(folder)];
  first.store.bestiary.add(['mite', 'hound']);
  second.store.bestiary.add(['mite', 'archer']);
  expect(open(folder).store.bestiary.met()).toEqual(['mite', 'hound', 'archer']);
});

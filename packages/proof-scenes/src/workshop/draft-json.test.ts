import { expect, test } from 'vitest';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { draftOf, readDraft } from './draft-json.ts';
import { blankDraft, rowsOf, thingStamp } from './draft.ts';

const boardOf = ({ width, height, blocks, pieces, leaves, hint, solution }) => {
  return { width, height, blocks, pieces, leaves, hint, solution };
};

test('every built-in proof comes back from a draft as it was', () => {
  for (const level of loadBuiltInPacks().flatMap(({ levels }) => levels)) {
    expect(boardOf(readDraft(draftOf(level)).pack.levels[0])).toEqual(boardOf(level));
  }
});

test('the largest board has a sign for every cell, though all differ', () => {
  const plateAt = ({ x, y }) => [{ ...thingStamp('plate'), channel: `${x}-${y}` }];
  const draft = { ...blankDraft(), rows: rowsOf({ width: 40, height: 30 }, plateAt) };
  expect(draftOf(readDraft(draft).pack.levels[0])).toEqual(draft);
});

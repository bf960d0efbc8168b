import { expect, test } from 'vitest';
import { loadBuiltInPacks } from '@void-gladiator/proof-core';
import { levelToDraft, draftToPack } from './draft-json.ts';
import { createBlankDraft, createDraftRows, createThingPiece } from './draft.ts';

const boardOf = (level) => ({ ...level, id: null, language: null });

test('every built-in proof is unchanged by a round trip through a draft', () => {
  for (const level of loadBuiltInPacks().flatMap(({ levels }) => levels)) {
    expect(boardOf(draftToPack(levelToDraft(level)).pack.levels[0])).toEqual(boardOf(level));
  }
});

test('the largest board gets a legend character for every cell, even if all differ', () => {
  const plateAt = ({ x, y }) => [{ ...createThingPiece('plate'), channel: `${x}-${y}` }];
  const draft = {
    ...createBlankDraft(),
    rows: createDraftRows({ width: 40, height: 30 }, plateAt),
  };
  expect(levelToDraft(draftToPack(draft).pack.levels[0])).toEqual(draft);
});

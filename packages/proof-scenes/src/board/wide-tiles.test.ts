import { normalizePack } from '@void-gladiator/proof-core';
import { expect, test } from 'vitest';
import { assignChannelStyles, createTile } from './tiles.ts';

test.each([
  ['k', '╭kk╮'],
  ['鍵', '╭鍵╮'],
  ['ที่', '╭ที่ที่╮'],
])("a pack's glyph %s fills the four columns of its tile", (glyph, top) => {
  const { pack } = normalizePack({
    version: 1,
    rules: 1,
    legend: { k: { thing: 'key' } },
    id: 'keys',
    title: 'Keys',
    nouns: { key: { glyph, color: 'red' } },
    levels: [{ id: 'one', title: 'One', rows: ['k'] }],
  });
  expect(
    createTile({ kind: 'thing', name: 'key' }, { nouns: pack.nouns, properties: [] }).look.sprite
      .unicode[0],
  ).toBe(top);
});

test('channels are numbered if an initial is too wide for its cell', () => {
  const gates = ['東', '西'].map((channel) => ({ kind: 'thing', name: 'gate', channel }));
  expect([...assignChannelStyles(gates).values()].map(({ mark }) => mark)).toEqual(['1', '2']);
});

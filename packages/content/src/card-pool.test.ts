import { expect, test } from 'vitest';
import { decodePool, encodePool, listUnlockableCards } from './card-pool.ts';

const CARDS = listUnlockableCards();

test('a pool’s code is short, and gives back its cards', () => {
  for (const locked of [
    [],
    CARDS,
    CARDS.slice(1),
    CARDS.slice(0, -1),
    ...CARDS.map((id) => [id]),
  ]) {
    expect(encodePool(locked).length).toBeLessThan(8);
    expect(decodePool(encodePool(locked))).toEqual(locked);
  }
});

test.each(['', 'some', '-1', '0x1', 'f'.repeat(CARDS.length)])('"%s" is not a pool', (code) => {
  expect(decodePool(code)).toBeNull();
});

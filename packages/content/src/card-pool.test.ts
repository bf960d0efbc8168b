import { expect, test } from 'vitest';
import { decodePool, describeSeed, encodePool, listUnlockableCards } from './card-pool.ts';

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

test('each card keeps its bit, so that a shared code always locks the same cards', () => {
  const pinned = `
    war-chest wager thumbs-down sword-dance skirmisher shatter retribution rampart
    meteor-shower kindling haggler flying-sword first-blood dust-devil dragon-breath
    discharge cutpurse curtain-call branding-iron ball-lightning`
    .trim()
    .split(/\s+/);
  const decoded = pinned.map((_, bit) => decodePool((1n << BigInt(bit)).toString(16)));
  expect(decoded).toEqual(pinned.map((id) => [id]));
  expect(pinned.toSorted()).toEqual(CARDS);
});

test('a screen names the pool beside the seed, unless the run had every card', () => {
  expect(['all', '5ffff'].map((pool) => describeSeed({ seed: 'ember-7', pool }))).toEqual([
    'Seed ember-7',
    'Seed ember-7 · Card pool 5ffff',
  ]);
});

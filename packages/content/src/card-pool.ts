// A pool is the set of cards that a run can offer. Its code is short enough to share with a seed.
import type { RunOptions } from '@void-gladiator/protocol';
import { UPGRADES } from './upgrades/index.ts';

const FULL_POOL = 'all';
const STARTER_POOL = 'starter';

/** The sorted ids of the cards that a new career lacks. */
export const listUnlockableCards = (): string[] =>
  Object.keys(UPGRADES)
    .filter((id) => UPGRADES[id]?.unlockable)
    .sort();

/** `all`, `starter`, or a hexadecimal number with one bit set for each locked card. */
export function encodePool(lockedCards: readonly string[]): string {
  const bits = listUnlockableCards().map((id) => Number(lockedCards.includes(id)));
  if (!bits.includes(1)) return FULL_POOL;
  return bits.includes(0) ? BigInt(`0b${bits.join('')}`).toString(16) : STARTER_POOL;
}

/** Returns the sorted ids of the locked cards, or `null` if the text is not a pool's code. */
export function decodePool(code: string): string[] | null {
  const cards = listUnlockableCards();
  if (code === FULL_POOL) return [];
  if (code === STARTER_POOL) return cards;
  if (!/^[\da-f]+$/.test(code)) return null;
  const bits = BigInt(`0x${code}`).toString(2).padStart(cards.length, '0');
  return bits.length > cards.length ? null : cards.filter((_, index) => bits[index] === '1');
}

/** What `play --seed` needs to start the same run: `ember-7`, or `ember-7 --pool starter`. */
export const formatSeedAndPool = ({ seed, pool }: { seed: string; pool: string }): string =>
  pool === FULL_POOL ? seed : `${seed} --pool ${pool}`;

export const formatRunSeed = ({ seed, lockedCards = [] }: RunOptions): string =>
  formatSeedAndPool({ seed, pool: encodePool(lockedCards) });

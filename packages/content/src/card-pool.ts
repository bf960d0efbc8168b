// A pool is the set of cards that a run can offer. Its code is short enough to share with a seed.
import type { RunOptions } from '@void-gladiator/protocol';
import { UPGRADES } from './upgrades/index.ts';

const FULL_POOL = 'all';
const STARTER_POOL = 'starter';

/**
 * The card of each bit of a code, from the lowest. Players have shared codes, so add a new unlockable
 * card at the end, and never remove or move one.
 */
const CARDS_BY_BIT = [
  'war-chest',
  'wager',
  'thumbs-down',
  'sword-dance',
  'skirmisher',
  'shatter',
  'retribution',
  'rampart',
  'meteor-shower',
  'kindling',
  'haggler',
  'flying-sword',
  'first-blood',
  'dust-devil',
  'dragon-breath',
  'discharge',
  'cutpurse',
  'curtain-call',
  'branding-iron',
  'ball-lightning',
];

/** The sorted ids of the cards that a new career lacks. */
export const listUnlockableCards = (): string[] =>
  Object.keys(UPGRADES)
    .filter((id) => UPGRADES[id]?.unlockable)
    .sort();

/** `all`, `starter`, or a hexadecimal number with one bit set for each locked card. */
export function encodePool(lockedCards: readonly string[]): string {
  const bits = CARDS_BY_BIT.map((id) => Number(lockedCards.includes(id))).reverse();
  if (!bits.includes(1)) return FULL_POOL;
  return bits.includes(0) ? BigInt(`0b${bits.join('')}`).toString(16) : STARTER_POOL;
}

/** Returns the sorted ids of the locked cards, or `null` if the text is not a pool's code. */
export function decodePool(code: string): string[] | null {
  if (code === FULL_POOL) return [];
  if (code === STARTER_POOL) return listUnlockableCards();
  if (!/^[\da-f]+$/.test(code)) return null;
  const bits = Array.from(BigInt(`0x${code}`).toString(2)).reverse();
  if (bits.length > CARDS_BY_BIT.length) return null;
  return CARDS_BY_BIT.filter((_, bit) => bits[bit] === '1').sort();
}

interface SeedAndPool {
  seed: string;
  pool: string;
}

/** What `play --seed` needs to start the same run: `ember-7`, or `ember-7 --pool starter`. */
export const formatSeedAndPool = ({ seed, pool }: SeedAndPool): string =>
  pool === FULL_POOL ? seed : `${seed} --pool ${pool}`;

export const getSeedAndPool = ({ seed, lockedCards = [] }: RunOptions): SeedAndPool => ({
  seed,
  pool: encodePool(lockedCards),
});

/** The same for a screen, with a label for each. A pool that has every card is left out. */
export const listSeedFacts = ({ seed, pool }: SeedAndPool): { label: string; value: string }[] => [
  { label: 'Seed', value: seed },
  ...(pool === FULL_POOL ? [] : [{ label: 'Card pool', value: pool }]),
];

/** `Seed ember-7`, or `Seed ember-7 · Card pool starter`. */
export const describeSeed = (run: SeedAndPool): string =>
  listSeedFacts(run)
    .map(({ label, value }) => `${label} ${value}`)
    .join(' · ');

import { hashText } from './hash.ts';

/** A mulberry32 generator. Plain data, so that it is stored and hashed with the state it is in. */
export interface Random {
  state: number;
}

export const createRandom = (seed: string): Random => ({ state: hashText(seed) | 0 });

/** Uniform in [0, 1). */
export function nextFraction(random: Random): number {
  random.state = (random.state + 0x6d2b79f5) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x100000000;
}

/** Uniform in [low, high). */
export const nextBetween = (random: Random, low: number, high: number): number =>
  low + nextFraction(random) * (high - low);

export function pickWeighted<T>(
  random: Random,
  items: readonly T[],
  weightOf: (item: T) => number,
): T {
  let roll = nextFraction(random) * items.reduce((sum, item) => sum + weightOf(item), 0);
  const picked = items.find((item) => (roll -= weightOf(item)) < 0) ?? items.at(-1);
  if (picked === undefined) throw new RangeError('There is nothing to pick from.');
  return picked;
}

export const pick = <T>(random: Random, items: readonly T[]): T =>
  pickWeighted(random, items, () => 1);

/** Up to `count` different items. */
export function pickSeveral<T>(
  random: Random,
  items: readonly T[],
  count: number,
  weightOf: (item: T) => number = () => 1,
): T[] {
  const picked: T[] = [];
  while (picked.length < Math.min(count, items.length)) {
    picked.push(
      pickWeighted(
        random,
        items.filter((item) => !picked.includes(item)),
        weightOf,
      ),
    );
  }
  return picked;
}

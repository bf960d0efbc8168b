import { hashText } from './hash.ts';

/** A seeded mulberry32 generator. It is plain data, so it can be saved and hashed with a run. */
export interface Random {
  state: number;
}

export const createRandom = (seed: string): Random => ({ state: hashText(seed) | 0 });

/** Returns a uniform random number in [0, 1). */
export function randomFraction(random: Random): number {
  random.state = (random.state + 0x6d2b79f5) | 0;
  let bits = Math.imul(random.state ^ (random.state >>> 15), random.state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 0x100000000;
}

/** Returns a uniform random number in [min, max). */
export const randomBetween = (random: Random, min: number, max: number): number =>
  min + randomFraction(random) * (max - min);

/** Picks one item, with a chance proportional to its weight. Throws if `items` is empty. */
export function pickWeighted<T>(
  random: Random,
  items: readonly T[],
  getWeight: (item: T) => number,
): T {
  let roll = randomFraction(random) * items.reduce((sum, item) => sum + getWeight(item), 0);
  const picked = items.find((item) => (roll -= getWeight(item)) < 0) ?? items.at(-1);
  if (picked === undefined) throw new RangeError('There is nothing to pick from.');
  return picked;
}

export const pickRandom = <T>(random: Random, items: readonly T[]): T =>
  pickWeighted(random, items, () => 1);

/** Picks `count` different items at random, or all of the items if there are fewer. */
export function pickDistinct<T>(
  random: Random,
  items: readonly T[],
  count: number,
  getWeight: (item: T) => number = () => 1,
): T[] {
  const picked: T[] = [];
  while (picked.length < Math.min(count, items.length)) {
    picked.push(
      pickWeighted(
        random,
        items.filter((item) => !picked.includes(item)),
        getWeight,
      ),
    );
  }
  return picked;
}

import { InvalidArgumentError, Option } from 'commander';
import { spellOut } from '../reports/spell-out.ts';

const MAX_SEED_LENGTH = 64;

/** An option that takes one of a list of lower-case ids, typed in any letter case. */
export function idOption(flags: string, description: string, ids: readonly string[]): Option {
  return new Option(flags, description).choices(ids).argParser((text) => {
    const id = text.trim().toLowerCase();
    if (!ids.includes(id)) throw new InvalidArgumentError(`Choose from ${ids.join(', ')}.`);
    return id;
  });
}

export const wholeNumberBetween =
  (low: number, high: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= low && value <= high) return value;
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  };

/** Seeds that look the same give the same run, however they were typed or pasted. */
export function parseSeed(text: string): string {
  const seed = text.trim().normalize();
  if (seed === '' || [...seed].length > MAX_SEED_LENGTH) {
    throw new InvalidArgumentError(`A seed has 1 to ${MAX_SEED_LENGTH} characters.`);
  }
  // The seed is shown and stored, and must be the same when it is typed back.
  if (spellOut(seed) !== seed) throw new InvalidArgumentError('A seed has no control characters.');
  return seed;
}

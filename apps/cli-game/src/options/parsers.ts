import { MAX_SEED_LENGTH, normalizeSeed } from '@void-gladiator/client';
import { decodePool } from '@void-gladiator/content';
import { InvalidArgumentError, Option } from 'commander';
import { escapeControlCharacters } from '../output/escape-text.ts';

/** An option that takes one of a list of lower-case ids, typed in any letter case. */
export function idOption(flags: string, description: string, ids: readonly string[]): Option {
  return new Option(flags, description).choices(ids).argParser((text) => {
    const id = text.trim().toLowerCase();
    if (!ids.includes(id)) throw new InvalidArgumentError(`Choose from ${ids.join(', ')}.`);
    return id;
  });
}

/** Returns a parser that accepts whole numbers from `min` to `max`. */
export const integerParser =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

export function parseSeed(text: string): string {
  const seed = normalizeSeed(text);
  if (seed === null) {
    throw new InvalidArgumentError(`A seed has 1 to ${MAX_SEED_LENGTH} characters.`);
  }
  // The seed is shown and stored, and must be the same when it is typed back.
  if (escapeControlCharacters(seed) !== seed)
    throw new InvalidArgumentError('A seed has no control characters.');
  return seed;
}

/** Returns the ids of the cards that the pool leaves out. */
export function parsePool(text: string): string[] {
  const lockedCards = decodePool(text.trim().toLowerCase());
  if (lockedCards === null)
    throw new InvalidArgumentError('Give all, starter, or the code that is shown beside a seed.');
  return lockedCards;
}

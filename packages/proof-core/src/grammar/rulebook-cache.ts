// A search meets the same few sets of rules millions of times, so each rulebook is built once.
import { createRulebook, type Rulebook } from './rulebook.ts';
import type { Vocabulary } from './vocabulary.ts';

const CACHE_BITS = 10;
/** Longer lists come only from boards crowded with sentences, and share one slot to save memory. */
const MAX_CODES_FOR_OWN_SLOT = 256;

export type RulebookFinder = (parsedCodes: readonly number[]) => Rulebook;

function areCodesEqual(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The cache has a fixed number of slots, and a new rulebook replaces the one in its slot. */
export function createRulebookFinder(vocabulary: Vocabulary): RulebookFinder {
  const slots = new Map<number, { parsedCodes: readonly number[]; rulebook: Rulebook }>();
  return (parsedCodes) => {
    let hash = 0;
    for (const code of parsedCodes) hash = Math.imul(hash ^ (hash >>> 16) ^ code, 0x9e3779b1);
    const slot = parsedCodes.length > MAX_CODES_FOR_OWN_SLOT ? -1 : hash >>> (32 - CACHE_BITS);
    const cached = slots.get(slot);
    if (cached && areCodesEqual(cached.parsedCodes, parsedCodes)) return cached.rulebook;
    const rulebook = createRulebook(vocabulary, parsedCodes);
    slots.set(slot, { parsedCodes, rulebook });
    return rulebook;
  };
}

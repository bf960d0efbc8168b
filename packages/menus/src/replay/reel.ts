import type { Looks, View } from '@void-gladiator/protocol';

/**
 * A recording, as far as watching it goes. Places are indexes of its frames, one for each tick.
 * It gets shorter if a frame that is asked for proves to be damaged.
 */
export interface Reel {
  /** At least 1. */
  length(): number;
  /** False if the recording breaks off before its run ended. */
  isWhole(): boolean;
  /** Where each wave starts, and where a player is hurt, in order. */
  waves(): readonly number[];
  hits(): readonly number[];
  viewAt(index: number): View;
  looksAt(index: number): Looks;
}

/** One after the other, as the sittings of a continued run are watched. */
export function joinReels(first: Reel, second: Reel): Reel {
  const later = (index: number): number => index + first.length();
  return {
    length: () => later(second.length()),
    isWhole: second.isWhole,
    waves: () => [...first.waves(), ...second.waves().map(later)],
    hits: () => [...first.hits(), ...second.hits().map(later)],
    viewAt: (at) => (at < first.length() ? first.viewAt(at) : second.viewAt(at - first.length())),
    looksAt: (at) =>
      at < first.length() ? first.looksAt(at) : second.looksAt(at - first.length()),
  };
}

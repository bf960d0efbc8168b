import { PARTY_SCALES, type PartyScale } from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';

/** It goes by the seats, so the rules stay the same while a player is away. */
export const isCoop = ({ gladiators }: RunOptions): boolean => gladiators.length > 1;

export function partyScaleOf({ gladiators }: RunOptions): PartyScale {
  const scale = PARTY_SCALES[gladiators.length - 1];
  if (!scale) throw new RangeError(`A run cannot have ${gladiators.length} gladiators.`);
  return scale;
}

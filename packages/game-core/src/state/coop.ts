import { COOP_SCALING, type CoopScaling } from '@void-gladiator/content';
import type { RunOptions } from '@void-gladiator/protocol';

/**
 * Counts the run's gladiators, not the connected players, so a disconnection does not change the
 * rules.
 */
export const isCoop = ({ gladiators }: RunOptions): boolean => gladiators.length > 1;

/** Returns the multipliers of enemy count and health for the run's number of players. */
export function getCoopScaling({ gladiators }: RunOptions): CoopScaling {
  const scale = COOP_SCALING[gladiators.length - 1];
  if (!scale) throw new RangeError(`A run cannot have ${gladiators.length} gladiators.`);
  return scale;
}

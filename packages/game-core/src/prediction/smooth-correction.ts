import { add, magnitude, scale, type Vec } from '@void-gladiator/shared';
import { ZERO_VECTOR } from '../systems/physics/geometry.ts';

/** The share of the error that is left after each tick. A tenth is left after eight. */
const DECAY = 0.75;
/** A larger error is shown at once, as a teleport. It is a little more than a whole dash. */
const MAX_SMOOTHED_UNITS = 14;
/** A smaller error cannot be seen. */
const MIN_SMOOTHED_UNITS = 1 / 32;

/**
 * Returns how far from its predicted position a gladiator is drawn on this tick. `offset` is the
 * result for the last tick, and `error` is how far the last prediction has turned out to be off.
 */
export function smoothCorrection(offset: Vec, error: Vec): Vec {
  const total = add(offset, error);
  const units = magnitude(total);
  return units > MAX_SMOOTHED_UNITS || units < MIN_SMOOTHED_UNITS
    ? ZERO_VECTOR
    : scale(total, DECAY);
}

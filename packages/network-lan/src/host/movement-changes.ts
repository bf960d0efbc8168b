import type { PlayerMovement } from '@void-gladiator/protocol';
import isEqual from 'fast-deep-equal';

/** Returns the fields of `after` that differ from `before`, or all of them if there is no `before`. */
export function findMovementChanges(
  before: PlayerMovement | null,
  after: PlayerMovement,
): Partial<PlayerMovement> {
  if (!before) return after;
  const changes = Object.entries(after).filter(
    ([field, value]) => !isEqual(value, before[field as keyof PlayerMovement]),
  );
  return Object.fromEntries(changes);
}

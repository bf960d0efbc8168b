import type { PlayerMovement } from '@void-gladiator/protocol';

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));

/** Returns the fields of `after` that differ from `before`, or all of them if there is no `before`. */
export function findMovementChanges(
  before: PlayerMovement | null,
  after: PlayerMovement,
): Partial<PlayerMovement> {
  if (!before) return after;
  const changes = Object.entries(after).filter(
    ([field, value]) => !isSame(value, before[field as keyof PlayerMovement]),
  );
  return Object.fromEntries(changes);
}

import type { GhostView, View } from '@void-gladiator/protocol';
import { distance, turnsBetween, type Vec } from '@void-gladiator/shared';

/** A longer move in one tick is a teleport, and is not shown as a slide. */
const MAX_BLENDED_UNITS = 8;

type Thing = Vec & { id: number; facing?: number };

function blendThings<T extends Thing>(
  before: readonly T[],
  after: readonly T[],
  share: number,
): T[] {
  const earlier = new Map<number, T>();
  for (const thing of before) earlier.set(thing.id, thing);
  return after.map((thing) => {
    const from = earlier.get(thing.id);
    if (!from || distance(from, thing) > MAX_BLENDED_UNITS) return thing;
    if (from.x === thing.x && from.y === thing.y && from.facing === thing.facing) return thing;
    // One plain copy is several times faster than a spread of two objects.
    const moved: T = { ...thing };
    moved.x = from.x + (thing.x - from.x) * share;
    moved.y = from.y + (thing.y - from.y) * share;
    if (from.facing !== undefined && thing.facing !== undefined)
      moved.facing = from.facing + turnsBetween(from.facing, thing.facing) * share;
    return moved;
  });
}

/**
 * Returns the moment that is `share` (0 to 1) of the way from one View to the next, for a display
 * that is faster than the tick. Its `tick` has a fraction. All but positions is from `after`.
 */
export const blendViews = (before: View, after: View, share: number): View => ({
  ...after,
  tick: before.tick + (after.tick - before.tick) * share,
  players: blendThings(before.players, after.players, share),
  enemies: blendThings(before.enemies, after.enemies, share),
  shots: blendThings(before.shots, after.shots, share),
  zones: blendThings(before.zones, after.zones, share),
  pickups: blendThings(before.pickups, after.pickups, share),
  allies: blendThings(before.allies ?? [], after.allies ?? [], share),
});

/** As `blendViews`, for the ghost of a race. */
export function blendGhosts(
  before: GhostView | undefined,
  after: GhostView | undefined,
  share: number,
): GhostView | undefined {
  if (!before?.figure || !after?.figure) return after;
  const [figure = null] = blendThings(
    [{ ...before.figure, id: 0 }],
    [{ ...after.figure, id: 0 }],
    share,
  );
  return { ...after, figure };
}

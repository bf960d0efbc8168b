import type { ShotView } from '@void-gladiator/protocol';
import { hypot } from '@void-gladiator/shared';

const MAX_SHAPED_PER_LOOK = 16;
/** Two shapes of one look that are nearer than this would merge into a white blot. */
const MIN_GAP_UNITS = 1.6;

/**
 * Chooses the shots that are drawn in full: the newest of each look that stand apart. The others
 * are dots, which keeps a crowded fight readable and cheap.
 */
export function thinOutShots(shots: readonly ShotView[]): {
  shaped: ShotView[];
  dotted: ShotView[];
} {
  const shapedByLook = new Map<string, ShotView[]>();
  const dotted: ShotView[] = [];
  for (const shot of shots.toReversed()) {
    const alike = shapedByLook.get(shot.look) ?? [];
    shapedByLook.set(shot.look, alike);
    const isCrowded =
      alike.length >= MAX_SHAPED_PER_LOOK ||
      alike.some(({ x, y }) => hypot(x - shot.x, y - shot.y) < MIN_GAP_UNITS);
    (isCrowded ? dotted : alike).push(shot);
  }
  return { shaped: [...shapedByLook.values()].flat(), dotted };
}

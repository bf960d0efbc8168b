import type { ShotView } from '@void-gladiator/protocol';
import { hypot } from '@void-gladiator/shared';

const MAX_SHAPED = { all: 28, perLook: 16 };
const MAX_DOTTED = 40;
/** Two shapes of one look that are nearer than this would merge into a white blot. */
const MIN_GAP_UNITS = 1.9;

export interface ShownShots {
  shaped: ShotView[];
  dotted: ShotView[];
}

/**
 * Chooses the shots that are drawn in full: the largest and then the newest, if they stand apart.
 * The next are dots, and any more are left out. This keeps a crowded fight readable and cheap.
 */
export function thinOutShots(shots: readonly ShotView[]): ShownShots {
  const shaped: ShotView[] = [];
  const dotted: ShotView[] = [];
  const hasRoom = (shot: ShotView): boolean => {
    if (shaped.length >= MAX_SHAPED.all) return false;
    const alike = shaped.filter(({ look }) => look === shot.look);
    return (
      alike.length < MAX_SHAPED.perLook &&
      alike.every(({ x, y }) => hypot(x - shot.x, y - shot.y) >= MIN_GAP_UNITS)
    );
  };
  for (const shot of shots.toSorted((a, b) => b.radius - a.radius || b.id - a.id)) {
    if (hasRoom(shot)) shaped.push(shot);
    else if (dotted.length < MAX_DOTTED) dotted.push(shot);
  }
  return { shaped, dotted };
}

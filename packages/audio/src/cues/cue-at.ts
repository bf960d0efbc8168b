import { ARENA_SIZE } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Cue } from '../sound-update.ts';

/** Even a sound at the wall is heard in both ears. */
const MAX_PAN = 0.7;

/** A cue that is panned to a place in the arena. The pan is rounded to keep the JSON short. */
export function cueAt(id: string, { x }: { x: number }): Cue {
  const side = clamp((2 * x) / ARENA_SIZE.width - 1, -1, 1);
  return { id, pan: Math.round(side * MAX_PAN * 100) / 100 || 0 };
}

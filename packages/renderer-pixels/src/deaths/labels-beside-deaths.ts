import { ARENA_SIZE } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import type { Death } from './update-deaths.ts';

const CLEARANCE_UNITS = 18;

/** Moves a label's starting point sideways, if the label would cover a boss's death. */
export function placeBesideDeaths(deaths: readonly Death[], at: Vec): Vec {
  const near = deaths.find(
    (death) => death.rank === 'boss' && distance(death.at, at) < CLEARANCE_UNITS,
  );
  if (!near) return at;
  const side = near.at.x > ARENA_SIZE.width / 2 ? -1 : 1;
  return { x: near.at.x + side * CLEARANCE_UNITS, y: at.y };
}

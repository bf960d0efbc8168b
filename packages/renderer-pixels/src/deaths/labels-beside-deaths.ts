import { ARENA_SIZE } from '@void-gladiator/protocol';
import { distance, type Vec } from '@void-gladiator/shared';
import type { Death } from './update-deaths.ts';

const CLEARANCE_UNITS = { elite: 13, boss: 18 };

/** Moves a label's starting point sideways, if the label would cover a death. */
export function placeBesideDeaths(deaths: readonly Death[], at: Vec): Vec {
  const near = deaths.find((death) => distance(death.at, at) < CLEARANCE_UNITS[death.rank]);
  if (!near) return at;
  const side = near.at.x > ARENA_SIZE.width / 2 ? -1 : 1;
  return { x: near.at.x + side * CLEARANCE_UNITS[near.rank], y: at.y };
}

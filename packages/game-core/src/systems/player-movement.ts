import { BODY, DASH } from '@void-gladiator/content';

import { polar, withLength, type Vec } from '@void-gladiator/shared';
import { statsOf } from '../state/loadout.ts';
import { isStanding, type Player } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { isDashing } from './dash.ts';
import { perTick, travel } from './geometry.ts';
import { footing } from './hazards.ts';
import { keepOffPillars } from './pillars.ts';
import { wantedFacing, wayOf } from './steering.ts';

/** Keeps the whole sprite, not only the hit box, off the walls. */
const WALL_CLEARANCE = BODY.radius + 0.8;

export function movePlayers(state: RunState): void {
  for (const player of state.players) {
    travel(player, isStanding(player) ? stride(state, player) : { x: 0, y: 0 }, WALL_CLEARANCE);
    if (!isDashing(player)) keepOffPillars(state, player, BODY.radius);
    player.intent.tapped = [];
    if (player.safeTicks > 0) player.safeTicks--;
  }
}

function stride({ world }: RunState, player: Player): Vec {
  const stats = statsOf(player);
  if (isDashing(player)) return polar(player.facing, stats.dashDistance / DASH.ticks);
  player.facing = wantedFacing(player);
  return withLength(wayOf(player.intent), perTick(stats.unitsPerSecond) * footing(world, player));
}

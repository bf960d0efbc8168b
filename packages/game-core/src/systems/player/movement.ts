import { PLAYER_BODY, DASH } from '@void-gladiator/content';
import { turnsToVector, withLength, type Vec } from '@void-gladiator/shared';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type Player } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { hazardSlowFactor } from '../combat/hazards.ts';
import { toPerTickRate, moveWithinArena } from '../physics/geometry.ts';
import { pushOutOfPillars } from '../physics/pillars.ts';
import { isDashing } from './dash.ts';
import { intendedFacing, heldMoveDirection } from './move-direction.ts';

/**
 * The player's minimum distance from a wall. It keeps the whole sprite inside, not only the hit
 * box.
 */
const WALL_CLEARANCE_UNITS = PLAYER_BODY.radius + 0.8;

/** Moves every player by one tick, and counts their invulnerability down. */
export function movePlayers(state: RunState): void {
  for (const player of state.players) {
    moveWithinArena(
      player,
      isAliveAndPresent(player) ? computePlayerMove(state, player) : { x: 0, y: 0 },
      WALL_CLEARANCE_UNITS,
    );
    if (!isDashing(player)) pushOutOfPillars(state, player, PLAYER_BODY.radius);
    player.intent.tapped = [];
    player.stillTicks = player.vx === 0 && player.vy === 0 ? player.stillTicks + 1 : 0;
    if (player.invulnerableTicks > 0) player.invulnerableTicks--;
  }
}

function computePlayerMove({ world }: RunState, player: Player): Vec {
  const stats = statsOf(player);
  if (isDashing(player)) return turnsToVector(player.facing, stats.dashDistance / DASH.ticks);
  player.facing = intendedFacing(player);
  return withLength(
    heldMoveDirection(player.intent),
    toPerTickRate(stats.unitsPerSecond) * hazardSlowFactor(world, player),
  );
}

import { PLAYER_BODY, DASH, type GladiatorStats } from '@void-gladiator/content';
import type { ArenaFixtureView } from '@void-gladiator/protocol';
import { turnsToVector, withLength, type Vec } from '@void-gladiator/shared';
import { statsOf } from '../../state/loadout.ts';
import { isAliveAndPresent, type MovingPlayer } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { hazardSlowFactor } from '../combat/hazards.ts';
import { toPerTickRate, moveWithinArena, ZERO_VECTOR } from '../physics/geometry.ts';
import { fixturesOf, pushOutOfPillars } from '../physics/pillars.ts';
import { isDashing } from './dash.ts';
import { intendedFacing, heldMoveDirection } from './move-direction.ts';

/**
 * The player's minimum distance from a wall. It keeps the whole sprite inside, not only the hit
 * box.
 */
export const WALL_CLEARANCE_UNITS = PLAYER_BODY.radius + 0.8;

/** All that a player's move depends on, other than the player's keys and dash. */
interface MoveConditions {
  stats: Pick<GladiatorStats, 'unitsPerSecond' | 'dashDistance'>;
  canAct: boolean;
  slowFactor: number;
  fixtures: readonly ArenaFixtureView[];
}

/** Moves every player by one tick, and counts their invulnerability down. */
export function movePlayers(state: RunState): void {
  for (const player of state.players) {
    movePlayer(player, {
      stats: statsOf(player),
      canAct: isAliveAndPresent(player),
      slowFactor: hazardSlowFactor(state.world, player),
      fixtures: fixturesOf(state),
    });
    player.stillTicks = player.vx === 0 && player.vy === 0 ? player.stillTicks + 1 : 0;
    if (player.invulnerableTicks > 0) player.invulnerableTicks--;
  }
}

export function movePlayer(player: MovingPlayer, conditions: MoveConditions): void {
  const move = conditions.canAct ? computePlayerMove(player, conditions) : ZERO_VECTOR;
  moveWithinArena(player, move, WALL_CLEARANCE_UNITS);
  if (!isDashing(player)) pushOutOfPillars(conditions.fixtures, player, PLAYER_BODY.radius);
  player.intent.tapped = [];
}

function computePlayerMove(player: MovingPlayer, { stats, slowFactor }: MoveConditions): Vec {
  if (isDashing(player)) return turnsToVector(player.facing, stats.dashDistance / DASH.ticks);
  player.facing = intendedFacing(player);
  return withLength(
    heldMoveDirection(player.intent),
    toPerTickRate(stats.unitsPerSecond) * slowFactor,
  );
}

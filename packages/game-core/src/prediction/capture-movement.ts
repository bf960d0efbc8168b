import {
  MAX_MOVEMENT_HAZARDS,
  type MovementHazard,
  type PlayerMovement,
} from '@void-gladiator/protocol';
import { wrapTurns } from '@void-gladiator/shared';
import type { HazardZone } from '../state/entities.ts';
import { statsOf } from '../state/loadout.ts';
import { isAliveAndPresent } from '../state/player.ts';
import type { RunState } from '../state/run-state.ts';
import { isHarmful } from '../systems/combat/hazards.ts';
import { pullUnitsPerTick } from '../systems/enemies/active-hazards.ts';
import { enemyTimeScale } from '../systems/enemies/slow-motion.ts';
import { listCarriedShotIds } from '../view/carried-shots.ts';

function captureHazard({ tick, world }: RunState, zone: HazardZone): MovementHazard {
  const tickAtAge = (age: number): number =>
    Math.max(0, tick + Math.round((age - zone.age) / enemyTimeScale(world)));
  return {
    x: zone.x,
    y: zone.y,
    facing: wrapTurns(zone.facing),
    length: zone.length,
    radius: zone.radius,
    slowsTo: zone.hazard.slowsTo ?? 1,
    pullUnitsPerTick: pullUnitsPerTick(world, zone),
    firstTick: tickAtAge(zone.warnTicks + 1),
    lastTick: tickAtAge(zone.warnTicks + zone.activeTicks),
  };
}

/**
 * Returns each player's movement state, in seat order. Nothing is rounded: beside a pillar, the last
 * digit of a position decides whether the player slides.
 */
export function captureMovements(state: RunState): PlayerMovement[] {
  const hazards = state.world.zones
    .filter((zone): zone is HazardZone => zone.type === 'hazard' && !isHarmful(zone.hazard))
    .slice(0, MAX_MOVEMENT_HAZARDS)
    .map((zone) => captureHazard(state, zone));
  const carriedShotIds = listCarriedShotIds(state);
  return state.players.map((player) => {
    const { held, tapped, aim, dashBufferTicks } = player.intent;
    const { unitsPerSecond, dashDistance, dashes, dashCooldownTicks } = statsOf(player);
    return {
      x: player.x,
      y: player.y,
      facing: player.facing,
      held,
      tapped,
      aim,
      dashTicks: player.dashTicks,
      dashRechargeTicks: player.dashRechargeTicks,
      dashBufferTicks,
      hitStopTicks: state.effects.hitStopTicks,
      canAct: isAliveAndPresent(player),
      stats: { unitsPerSecond, dashDistance, dashes, dashCooldownTicks },
      hazards,
      carriedShotIds: carriedShotIds[player.id] ?? [],
    };
  });
}

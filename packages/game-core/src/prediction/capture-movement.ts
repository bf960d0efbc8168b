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

/** Positions are sent on every tick, and a thousandth of a unit cannot be seen. */
const roundPosition = (units: number): number => Math.round(units * 1000) / 1000;

function captureHazard({ tick, world }: RunState, zone: HazardZone): MovementHazard {
  const tickAtAge = (age: number): number =>
    Math.max(0, tick + Math.round((age - zone.age) / enemyTimeScale(world)));
  return {
    x: roundPosition(zone.x),
    y: roundPosition(zone.y),
    facing: wrapTurns(zone.facing),
    length: zone.length,
    radius: zone.radius,
    slowsTo: zone.hazard.slowsTo ?? 1,
    pullUnitsPerTick: pullUnitsPerTick(world, zone),
    firstTick: tickAtAge(zone.warnTicks + 1),
    lastTick: tickAtAge(zone.warnTicks + zone.activeTicks),
  };
}

/** Returns each player's movement state, in seat order. */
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
      x: roundPosition(player.x),
      y: roundPosition(player.y),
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

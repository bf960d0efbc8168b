// What a hazard does by itself once its warning is over: it can move, follow, pull or fire.
import { distance, offsetPoint, turnsToward } from '@void-gladiator/shared';
import type { ArenaState, Capsule, HazardZone } from '../../state/entities.ts';
import { isAliveAndPresent, type MovingPlayer } from '../../state/player.ts';
import type { RunState } from '../../state/run-state.ts';
import { isZoneActive } from '../combat/zones.ts';
import { clampToArena, findNearest, toPerTickRate } from '../physics/geometry.ts';
import { isDashing } from '../player/dash.ts';
import { doEnemyTimersAdvance, enemyTimeScale } from './slow-motion.ts';
import { fireVolley } from './volleys.ts';

export function updateActiveHazards(state: RunState): void {
  const { world } = state;
  const timeScale = enemyTimeScale(world);
  for (const zone of world.zones) {
    if (zone.type !== 'hazard' || !isZoneActive(zone)) continue;
    const { name, followsUnitsPerSecond, pullsUnitsPerSecond, volley } = zone.hazard;
    if (zone.velocity) {
      const x = zone.x + zone.velocity.x * timeScale;
      const y = zone.y + zone.velocity.y * timeScale;
      Object.assign(zone, clampToArena({ x, y }, 0));
    }
    if (followsUnitsPerSecond)
      followNearestPlayer(state, zone, toPerTickRate(followsUnitsPerSecond) * timeScale);
    if (pullsUnitsPerSecond)
      for (const player of state.players.filter(isAliveAndPresent))
        pullPlayer(player, zone, pullUnitsPerTick(world, zone));
    if (volley && zone.age === zone.warnTicks + 1 && doEnemyTimersAdvance(world))
      fireVolley(state, { id: zone.id, name }, zone, volley);
  }
}

function followNearestPlayer({ players }: RunState, zone: HazardZone, units: number): void {
  const player = findNearest(zone, players, isAliveAndPresent);
  if (player && distance(zone, player) > units)
    Object.assign(zone, offsetPoint(zone, turnsToward(zone, player), units));
}

export const pullUnitsPerTick = (world: ArenaState, { hazard }: HazardZone): number =>
  toPerTickRate(hazard.pullsUnitsPerSecond ?? 0) * enemyTimeScale(world);

/** A dash is not pulled off its course. */
export function pullPlayer(player: MovingPlayer, zone: Capsule, units: number): void {
  const gap = distance(player, zone);
  if (isDashing(player) || gap > zone.radius) return;
  Object.assign(player, offsetPoint(player, turnsToward(player, zone), Math.min(units, gap)));
}

// What a hazard does by itself once its warning is over: it can move, follow, pull or fire.
import { distance, offsetPoint, turnsToward } from '@void-gladiator/shared';
import type { HazardZone } from '../../state/entities.ts';
import { isAliveAndPresent } from '../../state/player.ts';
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
      pullPlayers(state, zone, toPerTickRate(pullsUnitsPerSecond) * timeScale);
    if (volley && zone.age === zone.warnTicks + 1 && doEnemyTimersAdvance(world))
      fireVolley(state, { id: zone.id, name }, zone, volley);
  }
}

function followNearestPlayer({ players }: RunState, zone: HazardZone, units: number): void {
  const player = findNearest(zone, players, isAliveAndPresent);
  if (player && distance(zone, player) > units)
    Object.assign(zone, offsetPoint(zone, turnsToward(zone, player), units));
}

/** A dash is not pulled off its course. */
function pullPlayers({ players }: RunState, zone: HazardZone, units: number): void {
  for (const player of players) {
    const gap = distance(player, zone);
    if (!isAliveAndPresent(player) || isDashing(player) || gap > zone.radius) continue;
    Object.assign(player, offsetPoint(player, turnsToward(player, zone), Math.min(units, gap)));
  }
}

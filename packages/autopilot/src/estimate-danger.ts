// Estimates how likely a path is to get the bot hit. A danger of 0 is safe, and 1 or more is a
// certain hit.
import { clamp, distance, distanceToSegment, offsetPoint, type Vec } from '@void-gladiator/shared';
import type { ZoneThreat, MovingThreat, Threats } from './perceive-threats.ts';

/** A straight part of the bot's planned path. It begins `startTick` ticks from now. */
export interface PathSegment {
  from: Vec;
  to: Vec;
  startTick: number;
  ticks: number;
}

/** A near miss within these distances adds danger, since enemies turn and the bot misjudges. */
const MARGINS = { shot: 1.2, body: 3, area: 1.2 } as const;
const AREA_SAMPLES = 4;
const SLOW_FIELD_DANGER = 0.15;

/** A hit further in the future counts for less, since there is still time to avoid it. */
const urgency = (tick: number): number => 1.3 / (1 + tick / 10);

function riskAtClearance(clearance: number, margin: number): number {
  if (clearance >= margin) return 0;
  const closeness = 1 - clearance / margin;
  return clearance > 0 ? 0.6 * closeness * closeness : 1 - clearance * 0.1;
}

/**
 * Returns the smallest gap between a threat and the bot along one straight part of the bot's path,
 * and the tick when it occurs.
 */
export function findClosestApproach(
  mover: MovingThreat,
  { from, to, startTick, ticks }: PathSegment,
): { gap: number; tick: number } {
  const x = mover.x + mover.vx * startTick - from.x;
  const y = mover.y + mover.vy * startTick - from.y;
  const vx = mover.vx - (to.x - from.x) / ticks;
  const vy = mover.vy - (to.y - from.y) / ticks;
  const time = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 1, ticks);
  const offX = x + vx * time;
  const offY = y + vy * time;
  return {
    gap: Math.sqrt(offX * offX + offY * offY) - mover.contactDistance,
    tick: startTick + time,
  };
}

/**
 * The distance from `point` to the edge of a zone at a future tick. It is negative inside the zone.
 */
function clearanceFromZone(
  { zone, ticksUntilActive, end }: ZoneThreat,
  point: Vec,
  tick: number,
): number {
  if (zone.length === 0) return distance(zone, point) - zone.radius;
  const facing = zone.facing + zone.spin * Math.max(0, tick - ticksUntilActive);
  const endThen = zone.spin === 0 ? end : offsetPoint(zone, facing, zone.length);
  return distanceToSegment(point, zone, endThen) - zone.radius - 0.7;
}

function zoneDanger(area: ZoneThreat, { from, to, startTick, ticks }: PathSegment): number {
  const span = distance(from, to) + Math.abs(area.zone.spin) * ticks * 250;
  if (clearanceFromZone(area, from, startTick) > span + MARGINS.area) return 0;
  let danger = 0;
  for (let sample = 1; sample <= AREA_SAMPLES; sample++) {
    const share = sample / AREA_SAMPLES;
    const tick = startTick + ticks * share;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const isLive = tick >= area.ticksUntilActive - 2;
    const weight = isLive ? urgency(tick) * 0.7 : sample === AREA_SAMPLES ? 0.25 : 0;
    danger += weight * riskAtClearance(clearanceFromZone(area, point, tick), MARGINS.area);
  }
  return area.zone.slows ? danger * SLOW_FIELD_DANGER : danger;
}

/** The total danger from all threats along one segment of a path. */
export function estimateDanger(
  { movingThreats, zoneThreats }: Threats,
  segment: PathSegment,
): number {
  let danger = 0;
  for (const mover of movingThreats) {
    const { gap, tick } = findClosestApproach(mover, segment);
    danger +=
      riskAtClearance(gap, mover.kind === 'shot' ? MARGINS.shot : MARGINS.body) * urgency(tick);
  }
  for (const area of zoneThreats) danger += zoneDanger(area, segment);
  return danger;
}

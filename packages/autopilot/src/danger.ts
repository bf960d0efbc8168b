// How likely a course is to end in a hit: 0 is safe, and 1 or more is a sure one.
import { clamp, distance, distanceToSegment, offset, type Vec } from '@void-gladiator/shared';
import type { Area, Mover, Threats } from './threats.ts';

/** A straight stretch of a course, from `startTick` ticks from now. */
export interface Leg {
  from: Vec;
  to: Vec;
  startTick: number;
  ticks: number;
}

/** Passing closer than this counts for something, since bodies turn and eyes err. */
const MARGINS = { shot: 1.2, body: 3, area: 1.2 } as const;
const AREA_SAMPLES = 4;
const SLOW_FIELD_DANGER = 0.15;

/** A late hit matters less: there is still time to turn. */
const urgency = (tick: number): number => 1.3 / (1 + tick / 10);

function riskOf(clearance: number, margin: number): number {
  if (clearance >= margin) return 0;
  const closeness = 1 - clearance / margin;
  return clearance > 0 ? 0.6 * closeness * closeness : 1 - clearance * 0.1;
}

/** The gap at the nearest pass, and its tick. */
export function nearestPass(
  mover: Mover,
  { from, to, startTick, ticks }: Leg,
): { gap: number; tick: number } {
  const x = mover.x + mover.vx * startTick - from.x;
  const y = mover.y + mover.vy * startTick - from.y;
  const vx = mover.vx - (to.x - from.x) / ticks;
  const vy = mover.vy - (to.y - from.y) / ticks;
  const time = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 1, ticks);
  const offX = x + vx * time;
  const offY = y + vy * time;
  return { gap: Math.sqrt(offX * offX + offY * offY) - mover.reach, tick: startTick + time };
}

function clearanceOf({ zone, dueTicks, end }: Area, point: Vec, tick: number): number {
  if (zone.length === 0) return distance(zone, point) - zone.radius;
  const facing = zone.facing + zone.spin * Math.max(0, tick - dueTicks);
  const endThen = zone.spin === 0 ? end : offset(zone, facing, zone.length);
  return distanceToSegment(point, zone, endThen) - zone.radius - 0.7;
}

function areaDanger(area: Area, { from, to, startTick, ticks }: Leg): number {
  const span = distance(from, to) + Math.abs(area.zone.spin) * ticks * 250;
  if (clearanceOf(area, from, startTick) > span + MARGINS.area) return 0;
  let danger = 0;
  for (let sample = 1; sample <= AREA_SAMPLES; sample++) {
    const share = sample / AREA_SAMPLES;
    const tick = startTick + ticks * share;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const isLive = tick >= area.dueTicks - 2;
    const weight = isLive ? urgency(tick) * 0.7 : sample === AREA_SAMPLES ? 0.25 : 0;
    danger += weight * riskOf(clearanceOf(area, point, tick), MARGINS.area);
  }
  return area.zone.slows ? danger * SLOW_FIELD_DANGER : danger;
}

export function dangerOf({ movers, areas }: Threats, leg: Leg): number {
  let danger = 0;
  for (const mover of movers) {
    const { gap, tick } = nearestPass(mover, leg);
    danger += riskOf(gap, mover.kind === 'shot' ? MARGINS.shot : MARGINS.body) * urgency(tick);
  }
  for (const area of areas) danger += areaDanger(area, leg);
  return danger;
}

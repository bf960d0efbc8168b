// Estimates how likely a path is to get the bot hit. A danger of 0 is safe, and 1 or more is a
// certain hit.
import { clamp, distanceToVector, hypot, turnsToVector } from '@void-gladiator/shared';
import type { ZoneThreat, MovingThreat, Threats } from './perceive-threats.ts';

/** A straight part of the bot's planned path. It begins at (x, y), `startTick` ticks from now. */
export interface PathSegment {
  x: number;
  y: number;
  vx: number;
  vy: number;
  startTick: number;
  ticks: number;
}

/** A near miss within these distances adds danger, since enemies turn and the bot misjudges. */
const MARGINS = { shot: 1.2, body: 3, area: 1.2 } as const;
/** A line-shaped zone is avoided by this much more, since the bot misjudges its angle. */
const LINE_MARGIN = 0.7;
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
  path: PathSegment,
): { gap: number; tick: number } {
  const x = mover.x + mover.vx * path.startTick - path.x;
  const y = mover.y + mover.vy * path.startTick - path.y;
  const vx = mover.vx - path.vx;
  const vy = mover.vy - path.vy;
  const time = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 1, path.ticks);
  return {
    gap: hypot(x + vx * time, y + vy * time) - mover.contactDistance,
    tick: path.startTick + time,
  };
}

const marginOf = ({ kind }: MovingThreat): number =>
  kind === 'shot' ? MARGINS.shot : MARGINS.body;

/**
 * Leaves out the threats that add no danger to any path that stays within `units` of a bot that
 * stands still.
 */
export const keepThreatsWithin = (
  { movingThreats, zoneThreats }: Threats,
  standing: PathSegment,
  units: number,
): Threats => ({
  movingThreats: movingThreats.filter(
    (mover) => findClosestApproach(mover, standing).gap < units + marginOf(mover),
  ),
  zoneThreats: zoneThreats.filter(
    ({ zone, velocity, clearance }) =>
      zone.spin !== 0 ||
      velocity.x !== 0 ||
      velocity.y !== 0 ||
      clearance < units + MARGINS.area + LINE_MARGIN,
  ),
});

/** The distance from (x, y) to the edge of a zone at a future tick. It is negative inside. */
function clearanceFromZone(
  { zone, ticksUntilActive, line, velocity }: ZoneThreat,
  x: number,
  y: number,
  tick: number,
): number {
  const activeTicks = Math.max(0, tick - ticksUntilActive);
  const dx = x - zone.x - velocity.x * activeTicks;
  const dy = y - zone.y - velocity.y * activeTicks;
  if (zone.length === 0) return hypot(dx, dy) - zone.radius;
  const turned = zone.spin * activeTicks;
  const lineThen = turned === 0 ? line : turnsToVector(zone.facing + turned, zone.length);
  return distanceToVector(dx, dy, lineThen.x, lineThen.y) - zone.radius - LINE_MARGIN;
}

function zoneDanger(area: ZoneThreat, { x, y, vx, vy, startTick, ticks }: PathSegment): number {
  const span =
    (hypot(vx - area.velocity.x, vy - area.velocity.y) + Math.abs(area.zone.spin) * 250) * ticks;
  if (clearanceFromZone(area, x, y, startTick) > span + MARGINS.area) return 0;
  let danger = 0;
  for (let sample = 1; sample <= AREA_SAMPLES; sample++) {
    const time = (ticks * sample) / AREA_SAMPLES;
    const tick = startTick + time;
    const isLive = tick >= area.ticksUntilActive - 2;
    if (!isLive && sample < AREA_SAMPLES) continue;
    const clearance = clearanceFromZone(area, x + vx * time, y + vy * time, tick);
    danger += (isLive ? urgency(tick) * 0.7 : 0.25) * riskAtClearance(clearance, MARGINS.area);
  }
  return area.zone.slows ? danger * SLOW_FIELD_DANGER : danger;
}

/** The total danger from all threats along one segment of a path. */
export function estimateDanger({ movingThreats, zoneThreats }: Threats, path: PathSegment): number {
  let danger = 0;
  for (const mover of movingThreats) {
    const { gap, tick } = findClosestApproach(mover, path);
    const margin = marginOf(mover);
    if (gap < margin) danger += riskAtClearance(gap, margin) * urgency(tick);
  }
  for (const area of zoneThreats) danger += zoneDanger(area, path);
  return danger;
}

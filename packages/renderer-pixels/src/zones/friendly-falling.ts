// The players' attacks that come from the sky or the stands. Each deals its damage as it starts, so
// it lands early in its zone's time.
import { ARENA_SIZE, type ZoneView } from '@void-gladiator/protocol';
import { offsetPoint, pointBetween, turnsToward, type Vec } from '@void-gladiator/shared';
import { hashNoise } from '../animation.ts';
import { SHADE } from '../canvas/shades.ts';
import { dotUnits, strokeLine, strokePath, traceArc } from '../canvas/strokes.ts';
import { drawComet } from '../shapes/comet.ts';
import { drawForkedLightning, zigzagPath } from '../shapes/lightning.ts';
import { drawSpear } from '../shapes/weapons.ts';
import { paintFlare } from './friendly-bursts.ts';
import { fadingShade, spreadRadius, type FriendlyZonePainter } from './friendly-zone-painter.ts';

export const LANDING_PROGRESS = 0.35;
const BOLT = { heightUnits: 26, slantUnits: 12, swayUnits: 1.3 };
const COLUMN_UNITS = 16;
const METEOR = { turns: 0.65, units: 18, tailUnits: 11, radiusUnits: 1.9 };
const SPEAR = { units: 7, trackUnits: 10 };
const PELT = { count: 3, units: 12, tailUnits: 2.5 };
const IMPACT_RAYS = 6;

/** Returns how much of the way down the attack has come, from above 0 to 1. */
export const fallenShare = ({ progress }: ZoneView): number =>
  Math.min(1, 0.4 + (0.6 * progress) / LANDING_PROGRESS);

/** Returns the seat that a thing was thrown from: on the further wall, so that it crosses the arena. */
export function throwerSeat({ id, x, y }: ZoneView): Vec {
  const wall = y < ARENA_SIZE.height / 2 ? ARENA_SIZE.height : 0;
  const toMiddle = x < ARENA_SIZE.width / 2 ? 1 : -1;
  return { x: x + toMiddle * (0.5 + hashNoise(id, 1) * 0.8) * Math.abs(wall - y), y: wall };
}

/** Short rays that fly out to the zone's edge. */
const paintImpact: FriendlyZonePainter = (context, zone, brush) => {
  const radius = spreadRadius(zone) + 1;
  const shade = fadingShade(context, zone);
  for (let ray = 0; ray < IMPACT_RAYS; ray++) {
    const turns = ray / IMPACT_RAYS;
    const inner = offsetPoint(zone, turns, radius * 0.6);
    strokeLine(context, offsetPoint(zone, turns, radius), inner, brush, {
      from: shade,
      to: shade - 1,
    });
  }
};

export const paintBolt: FriendlyZonePainter = (context, zone, brush) => {
  const sky = {
    x: zone.x + (hashNoise(zone.id, 0) - 0.5) * BOLT.slantUnits,
    y: zone.y - BOLT.heightUnits,
  };
  const isBright = zone.progress < 0.6 && context.motion === 'full';
  const shades = isBright ? { from: SHADE.white, edge: SHADE.dim } : { from: SHADE.base };
  drawForkedLightning(context, zigzagPath(sky, zone, BOLT.swayUnits, zone.id), brush, shades);
  paintImpact(context, zone, brush);
};

/** A straight shaft of light, which narrows while a halo spreads round its foot. */
export const paintColumn: FriendlyZonePainter = (context, zone, brush) => {
  const isBright = zone.progress < 0.6 && context.motion === 'full';
  const half = isBright ? 2 : 1;
  for (let aside = -half; aside <= half; aside++) {
    const x = zone.x + aside * dotUnits(context);
    const top = { x, y: zone.y - COLUMN_UNITS * (1 - Math.abs(aside) / 5) };
    const from = (isBright ? SHADE.white + 1 : SHADE.base) - 1.8 * Math.abs(aside);
    strokeLine(context, { x, y: zone.y }, top, brush, { from, to: SHADE.lit });
  }
  const halo = traceArc(zone, zone.radius * (isBright ? 0.6 : 1)).map(({ x, y }) => ({
    x,
    y: (y + zone.y) / 2,
  }));
  strokePath(context, halo, brush, { from: isBright ? SHADE.base : SHADE.dim });
};

export const paintMeteor: FriendlyZonePainter = (context, zone, brush) => {
  const at = offsetPoint(zone, METEOR.turns, METEOR.units * (1 - fallenShare(zone)));
  const left = Math.min(1, 1.3 - zone.progress);
  const wave = { units: 1, phase: hashNoise(zone.id, 0) };
  drawComet(
    context,
    {
      at,
      heading: METEOR.turns + 0.5,
      radius: METEOR.radiusUnits * left,
      length: METEOR.tailUnits * left,
      wave,
    },
    brush,
  );
  if (zone.progress >= LANDING_PROGRESS) paintFlare(context, zone, brush);
};

export const paintSpear: FriendlyZonePainter = (context, zone, brush) => {
  const seat = throwerSeat(zone);
  const heading = turnsToward(seat, zone);
  const tip = pointBetween(seat, zone, fallenShare(zone));
  drawSpear(context, { tip, heading, length: SPEAR.units }, brush);
  if (zone.progress >= LANDING_PROGRESS) return paintImpact(context, zone, brush);
  if (context.effects === 'light') return;
  const end = offsetPoint(tip, heading, -SPEAR.units - SPEAR.trackUnits);
  strokeLine(context, tip, end, brush, { from: SHADE.dim, to: SHADE.lit });
};

/** A handful of stones, which come in together and bounce apart. */
export const paintPelt: FriendlyZonePainter = (context, zone, brush) => {
  if (zone.progress >= 2 * LANDING_PROGRESS) return paintImpact(context, zone, brush);
  const heading = turnsToward(throwerSeat(zone), zone);
  const away = PELT.units * (1 - fallenShare(zone));
  for (let stone = 0; stone < PELT.count; stone++) {
    const target = offsetPoint(zone, stone / PELT.count + hashNoise(zone.id, 0), zone.radius);
    const at = offsetPoint(target, heading, -away);
    drawComet(
      context,
      { at, heading, radius: 1.1 * dotUnits(context), length: away > 0 ? PELT.tailUnits : 0 },
      brush,
    );
  }
};

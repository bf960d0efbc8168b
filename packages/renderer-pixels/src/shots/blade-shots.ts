// The players' shots that are swords, javelins, sword strokes and thrown discs.
import {
  distance,
  hypot,
  offsetPoint,
  turnsToward,
  vectorToTurns,
  wrapTurns,
} from '@void-gladiator/shared';
import { decorativeAnimationTick } from '../animation.ts';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel } from '../canvas/shades.ts';
import {
  dotUnits,
  snapToPixel,
  strokeDot,
  strokeLine,
  strokePath,
  traceArc,
} from '../canvas/strokes.ts';
import { drawSpear, drawSword } from '../shapes/weapons.ts';
import type { ShotPainter } from './shot-painter.ts';

const WAKE = { from: SHADE.dim, to: SHADE.lit };
const SPOKE = { share: 0.55, minUnits: 3.5 };
const CRESCENT = { minUnits: 1.5, thickness: 0.5 };
const DISC = { turnTicks: 24, teeth: 4, teethPerUnit: 0.6, minDots: 4.2, rimShare: 0.56 };

export const paintSword: ShotPainter = (context, { at, heading, radius, length, trail, brush }) => {
  const tip = offsetPoint(at, heading, radius);
  const size = length * 0.4 + radius * 1.4;
  drawSword(context, { tip, heading, length: size }, brush);
  const pommel = offsetPoint(tip, heading, -size);
  if (trail > size)
    strokeLine(context, pommel, offsetPoint(at, heading, -trail), brush, {
      from: SHADE.dark,
      to: SHADE.faint,
    });
};

export const paintJavelin: ShotPainter = (
  context,
  { at, heading, radius, length, trail, brush },
) => {
  const tip = offsetPoint(at, heading, radius);
  const size = length * 0.6 + radius;
  drawSpear(context, { tip, heading, length: size }, brush);
  if (trail > size) strokeLine(context, at, offsetPoint(at, heading, -trail), brush, WAKE);
};

/** The sword points away from the nearest gladiator, and its point leaves an arc. */
export const paintSpoke: ShotPainter = (
  context,
  { at, radius, length: size, trail, brush, players },
) => {
  const hub = players.reduce(
    (nearest, player) => (distance(player, at) < distance(nearest, at) ? player : nearest),
    players[0] ?? at,
  );
  const heading = turnsToward(hub, at);
  const orbit = Math.max(1, distance(hub, at));
  const length = Math.max(SPOKE.minUnits, Math.min(orbit, size) * SPOKE.share) + radius / 3;
  drawSword(context, { tip: offsetPoint(at, heading, length / 2), heading, length }, brush);
  // In a crowd the trail is shorter than the shot, and the arc is left out.
  if (trail < size) return;
  const sweep = -Math.min(trail, orbit / 4) / (2 * Math.PI * orbit);
  strokePath(context, traceArc(hub, orbit + length / 2, heading, sweep), brush, {
    from: SHADE.dark,
    to: SHADE.lit,
  });
};

/** A moon with a white leading edge. Its horns leave thin trails. */
export const paintCrescent: ShotPainter = (context, { at, heading, radius, trail, brush }) => {
  const size = Math.max(radius * 1.15, CRESCENT.minUnits);
  const thickness = Math.max(size * CRESCENT.thickness, 2 * dotUnits(context));
  const centre = snapToPixel(context, offsetPoint(at, heading, -size * 0.3));
  const disc = { x: centre.x, y: centre.y, facing: heading, length: 0, radius: size };
  forEachCapsulePixel(context, disc, ({ index, along, across, distance: out }) => {
    if (hypot(along + thickness, across) < size) return;
    const dimming = (3 * (size - out)) / thickness + 2.2 * (across / size) ** 4;
    shadePixel(context, index, brush, Math.max(SHADE.dim, SHADE.white + 0.3 - dimming));
  });
  if (trail === 0) return;
  for (const side of [-0.25, 0.25]) {
    const horn = offsetPoint(centre, heading + side, size * 0.85);
    strokeLine(context, horn, offsetPoint(horn, heading, -trail * 0.6), brush, WAKE);
  }
};

/** A circular saw: an open ring with a white hub, and teeth that spin. */
export const paintDisc: ShotPainter = (context, { at, heading, radius, trail, brush }) => {
  const centre = snapToPixel(context, at);
  const dot = dotUnits(context);
  const reach = Math.max(radius * 1.1, DISC.minDots * dot);
  const rim = reach * DISC.rimShare;
  const teeth = DISC.teeth + Math.floor(radius * DISC.teethPerUnit);
  const spin = decorativeAnimationTick(context) / DISC.turnTicks;
  forEachCapsulePixel(context, circle(centre, reach), ({ index, along, across, distance: out }) => {
    if (out < rim - 1.3 * dot) return;
    const tooth = wrapTurns((vectorToTurns({ x: along, y: across }) - spin) * teeth);
    if (out < rim) shadePixel(context, index, brush, SHADE.dim);
    else if (out <= rim + (reach - rim) * (tooth + 0.15))
      shadePixel(context, index, brush, SHADE.dim - 0.4 + 3.1 * tooth);
  });
  strokeDot(context, centre, brush, SHADE.white);
  const back = offsetPoint(centre, heading, -reach);
  if (trail > 0) strokeLine(context, back, offsetPoint(back, heading, -trail / 2), brush, WAKE);
};

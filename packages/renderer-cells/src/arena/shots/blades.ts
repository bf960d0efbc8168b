// Paints the shots that are swords, javelins, sword strokes and thrown discs.
import type { Rgb } from '@void-gladiator/protocol';
import { decorativeAnimationTick } from '@void-gladiator/renderer-pixels';
import { clamp, distance, offsetPoint, turnsToward, type Vec } from '@void-gladiator/shared';
import { THEME } from '../../canvas/theme.ts';
import { drawDottedRing } from '../draw-dots.ts';
import { drawGlyphAtPoint } from '../draw-glyphs.ts';
import {
  arcCurve,
  drawDottedCurve,
  drawSolidCurve,
  drawStrokedCurve,
  straightCurve,
  type Curve,
} from '../draw-strokes.ts';
import { LAYER } from '../layers.ts';
import { addGlow, fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { headingOf, type ShotPainter } from './shot-painter.ts';
import { paintShotHead, paintStreak } from './trails.ts';

const FULL_CIRCLE = 2 * Math.PI;
const CRESCENT_SWEEP_TURNS = 0.42;
/** A smaller disc has no room for spokes. */
const MIN_SPOKED_DISC_UNITS = 2.5;
const MIN_SOLID_SWORD_UNITS = 3;
const DISC_SPOKES = 4;

function drawSword(context: ArenaPaintContext, hilt: Vec, tip: Vec, color: Rgb): void {
  const brush = { color, layer: LAYER.friendlyShot, bold: true };
  const blade = straightCurve(hilt, tip);
  const units = distance(hilt, tip);
  if (context.spriteSize === 'small' || units < MIN_SOLID_SWORD_UNITS) {
    drawStrokedCurve(context, blade, units, { ...brush, lightLevel: 4 });
    return drawGlyphAtPoint(context, hilt, '╋', brush);
  }
  const across = turnsToward(hilt, tip) + 0.25;
  const guard = straightCurve(
    offsetPoint(blade(0.2), across, -0.7),
    offsetPoint(blade(0.2), across, 0.7),
  );
  drawSolidCurve(context, blade, units, brush);
  drawSolidCurve(context, guard, 1.4, { ...brush, color: THEME.accent });
}

export const paintSword: ShotPainter = (context, shot, look) => {
  const heading = headingOf(shot);
  const tip = offsetPoint(shot, heading, shot.radius);
  drawSword(context, offsetPoint(tip, heading, -look.trail), tip, look.color);
};

export const paintJavelin: ShotPainter = (context, shot, look) => {
  const shaft = straightCurve(shot, offsetPoint(shot, headingOf(shot), -look.trail));
  drawStrokedCurve(context, shaft, look.trail, {
    color: look.color,
    layer: LAYER.friendlyShot,
    bold: true,
    lightLevel: 4,
  });
};

/** The trails of neighbouring swords nearly meet, and form the wheel's rim. */
export const paintSpoke: ShotPainter = (context, shot, look, gladiators) => {
  const hub = gladiators.reduce(
    (a, b) => (distance(b, shot) < distance(a, shot) ? b : a),
    gladiators[0] ?? shot,
  );
  const outward = turnsToward(hub, shot);
  const orbit = Math.max(1, distance(hub, shot));
  const halfLength = clamp(orbit * 0.3, 1.8, 3);
  drawSword(
    context,
    offsetPoint(shot, outward, -halfLength),
    offsetPoint(shot, outward, halfLength),
    look.color,
  );
  if (context.effects === 'light') return;
  const trail = Math.min(look.trail, orbit * 0.4);
  const rim = arcCurve(hub, orbit + halfLength, outward, -trail / (FULL_CIRCLE * orbit));
  drawDottedCurve(context, rim, trail * 1.2, {
    color: look.color,
    layer: LAYER.aura,
    lightLevel: 3,
  });
};

/** Paints a solid arc as wide as the shot, with thin arcs in its wake. */
export const paintCrescent: ShotPainter = (context, shot, look) => {
  const heading = headingOf(shot);
  const radius = Math.max(shot.radius, 1.2) * 1.2;
  const units = FULL_CIRCLE * radius * CRESCENT_SWEEP_TURNS;
  const arcBehind = (behind: number, sweep: number): Curve =>
    arcCurve(offsetPoint(shot, heading, -behind), radius, heading - sweep / 2, sweep);
  const edge = { color: look.color, layer: LAYER.friendlyShot, bold: true };
  const draw = shot.radius < 1.5 ? drawDottedCurve : drawSolidCurve;
  draw(context, arcBehind(radius * 0.3, CRESCENT_SWEEP_TURNS), units, edge);
  if (context.effects === 'light') return;
  for (const share of [0.5, 1]) {
    const wake = { color: fadeToFloorColor(context, look.color, 1.25 - share), layer: LAYER.aura };
    const behind = radius * 0.3 + Math.min(look.trail, 4) * share;
    drawDottedCurve(
      context,
      arcBehind(behind, CRESCENT_SWEEP_TURNS * (1.1 - share * 0.3)),
      units,
      wake,
    );
  }
  addGlow(context, shot, { radiusUnits: radius, color: look.color, peakLightLevel: 3 });
};

export const paintDisc: ShotPainter = (context, shot, look, gladiators) => {
  const brush = { color: look.color, layer: LAYER.friendlyShot, bold: true };
  drawDottedRing(context, shot, shot.radius, 1, brush);
  if (shot.radius < MIN_SPOKED_DISC_UNITS) return paintStreak(context, shot, look, gladiators);
  for (let spoke = 0; spoke < DISC_SPOKES; spoke++) {
    const turns = decorativeAnimationTick(context) / 14 + spoke / DISC_SPOKES;
    const curve = (share: number): Vec =>
      offsetPoint(shot, turns - share * 0.12, shot.radius * share);
    drawSolidCurve(context, curve, shot.radius * 1.3, brush);
  }
  paintShotHead(context, shot, look);
};

// Paints the shape that a mastery puts around its gladiator.
import type { MasteryLook, Rgb } from '@void-gladiator/protocol';
import { circle, decorativeAnimationTick, hashNoise } from '@void-gladiator/renderer-pixels';
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { drawDottedLine } from '../draw-dots.ts';
import { drawGlyphAtPoint } from '../draw-glyphs.ts';
import { drawHeat } from '../draw-heat.ts';
import {
  arcCurve,
  drawDottedCurve,
  drawDottedPath,
  drawSolidCurve,
  zigzagPath,
  type Curve,
} from '../draw-strokes.ts';
import { LAYER, type ArenaBrush } from '../layers.ts';
import { fadeToFloorColor } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';
import { forEachZoneCell } from '../zones/zone-shape.ts';

type AuraPainter = (context: ArenaPaintContext, at: Vec, color: Rgb) => void;

/** An aura starts this far out, so that the gladiator has clear floor around it. */
const INNER_UNITS = 3;
const LEAVES = { unicode: '❧', ascii: 'y' };

/** An aura changes shape this often, so that most of its cells stay as they were. */
const STEP_TICKS = 4;

const animationStep = (context: ArenaPaintContext): number =>
  Math.floor(decorativeAnimationTick(context) / STEP_TICKS);

const glowing = (color: Rgb): ArenaBrush => ({
  color,
  layer: LAYER.aura,
  bold: true,
  lightLevel: 5,
});

const paintArcs: AuraPainter = (context, at, color) => {
  const count = 5;
  const phase = animationStep(context);
  for (let arc = 0; arc < count; arc++) {
    const turns = (arc + hashNoise(arc, phase) * 0.7) / count;
    const path = zigzagPath(
      offsetPoint(at, turns, INNER_UNITS),
      offsetPoint(at, turns, 9.5),
      1,
      phase + arc,
    );
    drawDottedPath(context, path, glowing(color));
  }
};

const paintFlames: AuraPainter = (context, at, color) => {
  const phase = animationStep(context);
  forEachZoneCell(context, circle({ x: at.x, y: at.y - 1.5 }, 6.5), (cell) => {
    const fromRing = Math.hypot(cell.x - at.x, cell.y - at.y) - (INNER_UNITS + 0.6);
    if (fromRing < 0) return;
    const height = 1 + Math.max(0, at.y - cell.y) * hashNoise(cell.column, phase) * 0.8;
    drawHeat(context, cell, 0.6 * (1 - fromRing / height), color);
  });
};

const paintStar: AuraPainter = (context, at, color) => {
  const points = 8;
  const spin = -animationStep(context) / 30;
  const corners = Array.from({ length: points * 2 + 1 }, (_, corner) =>
    offsetPoint(at, spin + corner / (points * 2), INNER_UNITS + (corner % 2) * 1.8),
  );
  drawDottedPath(context, corners, {
    color: fadeToFloorColor(context, color, 0.5),
    layer: LAYER.aura,
  });
};

const paintSwirl: AuraPainter = (context, at, color) => {
  const arms = 3;
  const spin = animationStep(context) / 16;
  for (let arm = 0; arm < arms; arm++) {
    const curve: Curve = (share) =>
      offsetPoint(at, spin + arm / arms - share * 0.45, INNER_UNITS + 0.5 + share * 7);
    drawDottedCurve(context, curve, 23, glowing(color));
  }
};

const paintDome: AuraPainter = (context, at, color) => {
  const radius = 8;
  const brush = { color, layer: LAYER.aura };
  drawSolidCurve(context, arcCurve(at, radius, 0.52, 0.46), radius * 3, brush);
  const faded = { ...brush, color: fadeToFloorColor(context, color, 0.5) };
  for (let ray = 0; ray < 7; ray++) {
    const turns = 0.57 + ray * 0.06;
    drawDottedLine(
      context,
      offsetPoint(at, turns, radius + 1.5),
      offsetPoint(at, turns, radius + (ray % 2 ? 5 : 3.5)),
      1,
      faded,
    );
  }
};

const paintLaurel: AuraPainter = (context, at, color) => {
  const radius = 5;
  const leaves = context.spriteSize === 'large' ? 7 : 4;
  const brush = glowing(color);
  for (const sweep of [-0.4, 0.4]) {
    drawDottedCurve(context, arcCurve(at, radius, 0.25, sweep), radius * 2.5, brush);
    const outer = arcCurve(at, radius + 1, 0.25, sweep);
    for (let leaf = 1; leaf <= leaves; leaf++)
      drawGlyphAtPoint(context, outer(leaf / leaves), LEAVES[context.glyphs], brush);
  }
};

export const AURA_PAINTERS: Readonly<Record<MasteryLook['aura'], AuraPainter>> = {
  arcs: paintArcs,
  flames: paintFlames,
  star: paintStar,
  swirl: paintSwirl,
  dome: paintDome,
  laurel: paintLaurel,
};

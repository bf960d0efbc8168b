// Draws curves of dots, and lines that are bolder than dots.
import { hashNoise } from '@void-gladiator/renderer-pixels';
import {
  clamp,
  distance,
  offsetPoint,
  pointBetween,
  subtract,
  vectorToTurns,
  type Vec,
} from '@void-gladiator/shared';
import { floorCellIndex, toFractionalColumn, toFractionalRow } from './coordinates.ts';
import { drawDot, drawDottedLine } from './draw-dots.ts';
import { drawGlyph, drawGlyphAtPoint } from './draw-glyphs.ts';
import type { ArenaBrush } from './layers.ts';
import { isLitByHazard } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** A huge size from a replay or a host cannot stall a frame. */
const MAX_STEPS = 160;
const LINE_GLYPHS = { unicode: '━╲┃╱', ascii: '-\\|/' };
const ZIGZAG_STEP_UNITS = 2.5;
const MAX_ZIGZAG_STEPS = 16;
const UPPER_HALF = 0x2580;
const LOWER_HALF = 0x2584;
const FULL_BLOCK = 0x2588;

/** Gives the point at each share of a curve's length, from 0 to 1. */
export type Curve = (share: number) => Vec;

export const straightCurve =
  (from: Vec, to: Vec): Curve =>
  (share) =>
    pointBetween(from, to, share);

export const arcCurve =
  (centre: Vec, radius: number, fromTurns: number, sweepTurns: number): Curve =>
  (share) =>
    offsetPoint(centre, fromTurns + sweepTurns * share, radius);

const countSteps = (context: ArenaPaintContext, units: number): number =>
  clamp(Math.ceil(units * context.columnsPerUnit), 1, MAX_STEPS);

/** Draws a thin curve that is about `units` long. */
export function drawDottedCurve(
  context: ArenaPaintContext,
  curve: Curve,
  units: number,
  brush: ArenaBrush,
): void {
  const steps = countSteps(context, units * (context.canvas.ascii ? 0.8 : 1.7));
  for (let step = 0; step <= steps; step++) {
    const { x, y } = curve(step / steps);
    drawDot(context, x, y, brush);
  }
}

/**
 * Draws a curve half a row thick. Without colour or block glyphs it is drawn as strokes, because
 * blocks would merge with enemies.
 */
export function drawSolidCurve(
  context: ArenaPaintContext,
  curve: Curve,
  units: number,
  brush: ArenaBrush,
): void {
  if (context.canvas.ascii || context.canvas.colors === 'none')
    return drawStrokedCurve(context, curve, units, brush);
  const steps = countSteps(context, units * 1.1);
  for (let step = 0; step <= steps; step++) drawHalfCell(context, curve(step / steps), brush);
}

/** Draws a curve with a line glyph in each cell, slanted as the curve is there. */
export function drawStrokedCurve(
  context: ArenaPaintContext,
  curve: Curve,
  units: number,
  brush: ArenaBrush,
): void {
  const end = Math.max(units, 0.1);
  for (let along = 0, step = 0; along <= end && step < MAX_STEPS; step++) {
    const at = curve(along / end);
    const turns = vectorToTurns(subtract(curve(along / end + 0.01), at));
    const slant = Math.round(turns * 8) % 4;
    drawGlyphAtPoint(context, at, LINE_GLYPHS[context.glyphs].charAt(slant), brush);
    const { x, y } = offsetPoint({ x: 0, y: 0 }, turns, 1);
    along +=
      slant === 0
        ? 1 / Math.abs(x * context.columnsPerUnit)
        : 1 / Math.abs(y * context.rowsPerUnit);
  }
}

function drawHalfCell(context: ArenaPaintContext, { x, y }: Vec, brush: ArenaBrush): void {
  const column = Math.floor(toFractionalColumn(context, x));
  const exactRow = toFractionalRow(context, y);
  const row = Math.floor(exactRow);
  const cell = floorCellIndex(context, column, row);
  if (cell < 0) return;
  if (isLitByHazard(context, cell)) return drawDot(context, x, y, brush);
  const half = exactRow - row < 0.5 ? UPPER_HALF : LOWER_HALF;
  const existing =
    context.layers[cell] === brush.layer ? (context.canvas.cells.glyph[cell] ?? 0) & 0xffff : 0;
  const fills = existing === FULL_BLOCK || existing === UPPER_HALF + LOWER_HALF - half;
  drawGlyph(context, column, row, String.fromCharCode(fills ? FULL_BLOCK : half), brush);
}

/** Returns the corners of a jagged line. The same `seed` gives the same corners. */
export function zigzagPath(from: Vec, to: Vec, swayUnits: number, seed: number): Vec[] {
  const steps = clamp(Math.round(distance(from, to) / ZIGZAG_STEP_UNITS), 2, MAX_ZIGZAG_STEPS);
  const line = straightCurve(from, to);
  const aside = vectorToTurns(subtract(to, from)) + 0.25;
  const path = [from];
  for (let step = 1; step < steps; step++) {
    const sway = (step % 2 ? swayUnits : -swayUnits) * (0.2 + hashNoise(seed, step));
    path.push(offsetPoint(line(step / steps), aside, sway));
  }
  path.push(to);
  return path;
}

export function drawDottedPath(
  context: ArenaPaintContext,
  path: readonly Vec[],
  brush: ArenaBrush,
): void {
  path.reduce((from, to) => {
    drawDottedLine(context, from, to, 1, brush);
    return to;
  });
}

export function drawSolidPath(
  context: ArenaPaintContext,
  path: readonly Vec[],
  brush: ArenaBrush,
): void {
  path.reduce((from, to) => {
    drawSolidCurve(context, straightCurve(from, to), distance(from, to), brush);
    return to;
  });
}

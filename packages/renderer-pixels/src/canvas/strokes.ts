// Lines and curves whose shade changes along them. They are as thick as a sprite's pixel.
import { clamp, offsetPoint, type Vec } from '@void-gladiator/shared';
import type { PixelPaintContext } from '../paint-context.ts';
import { floorPixelIndex } from './draw.ts';
import { toPixelX, toPixelY } from './layout.ts';
import { shadePixel, type ShadedBrush } from './shades.ts';

/** The shade at each end of a stroke. `edge` is the shade of a border on both sides, if any. */
export interface StrokeShades {
  from: number;
  to?: number;
  edge?: number;
}

/** Returns the point that is `share` (0 to 1) of the way along. */
export type Curve = (share: number) => Vec;

/** These bound the work for a damaged replay. */
const MAX_LINE_PIXELS = 600;
const MAX_CURVE_STEPS = 96;
const CURVE_STEP_UNITS = 1.2;

/** The size of a dot, in arena units. A dot is a sprite's pixel, but at least a whole pixel. */
export const dotUnits = ({ spriteScale, pixelsPerUnit }: PixelPaintContext): number =>
  Math.ceil(spriteScale) / pixelsPerUnit;

/** Moves a point to the centre of its pixel, so that a shape drawn around it does not shimmer. */
export const snapToPixel = ({ pixelsPerUnit }: PixelPaintContext, { x, y }: Vec): Vec => ({
  x: (Math.floor(x * pixelsPerUnit) + 0.5) / pixelsPerUnit,
  y: (Math.floor(y * pixelsPerUnit) + 0.5) / pixelsPerUnit,
});

function shadeDot(
  context: PixelPaintContext,
  x: number,
  y: number,
  brush: ShadedBrush,
  shade: number,
): void {
  const size = Math.ceil(context.spriteScale);
  for (let down = 0; down < size; down++)
    for (let right = 0; right < size; right++)
      shadePixel(context, floorPixelIndex(context, x + right, y + down), brush, shade);
}

export function strokeLine(
  context: PixelPaintContext,
  start: Vec,
  end: Vec,
  brush: ShadedBrush,
  { from, to = from, edge }: StrokeShades,
): void {
  const size = Math.ceil(context.spriteScale);
  const inset = (size - 1) / 2;
  const left = Math.floor(toPixelX(context, start.x) - inset);
  const top = Math.floor(toPixelY(context, start.y) - inset);
  const deltaX = Math.floor(toPixelX(context, end.x) - inset) - left;
  const deltaY = Math.floor(toPixelY(context, end.y) - inset) - top;
  const steps = Math.max(Math.abs(deltaX), Math.abs(deltaY));
  const edgeX = Math.abs(deltaY) > Math.abs(deltaX) ? size : 0;
  const edgeY = size - edgeX;
  for (let step = 0; step <= Math.min(steps, MAX_LINE_PIXELS); step++) {
    const share = step / (steps || 1);
    const x = left + Math.round(deltaX * share);
    const y = top + Math.round(deltaY * share);
    shadeDot(context, x, y, brush, from + (to - from) * share);
    if (edge === undefined) continue;
    shadeDot(context, x - edgeX, y - edgeY, brush, edge);
    shadeDot(context, x + edgeX, y + edgeY, brush, edge);
  }
}

export const strokeDot = (
  context: PixelPaintContext,
  at: Vec,
  brush: ShadedBrush,
  shade: number,
): void => strokeLine(context, at, at, brush, { from: shade });

export function strokePath(
  context: PixelPaintContext,
  path: readonly Vec[],
  brush: ShadedBrush,
  { from, to = from, edge }: StrokeShades,
): void {
  const change = (to - from) / (path.length - 1);
  path.forEach((end, corner) => {
    const start = path[corner - 1];
    const shade = from + change * corner;
    if (start) strokeLine(context, start, end, brush, { from: shade - change, to: shade, edge });
  });
}

/** Turns a curve that is about `lengthUnits` long into a path. */
export function traceCurve(curve: Curve, lengthUnits: number): Vec[] {
  const steps = clamp(Math.ceil(lengthUnits / CURVE_STEP_UNITS), 2, MAX_CURVE_STEPS);
  const path: Vec[] = [];
  for (let step = 0; step <= steps; step++) path.push(curve(step / steps));
  return path;
}

/** Returns part of a circle as a path. It starts at the angle `from`, and turns by `sweep`. */
export const traceArc = (centre: Vec, radius: number, from = 0, sweep = 1): Vec[] =>
  traceCurve(
    (share) => offsetPoint(centre, from + sweep * share, radius),
    Math.abs(sweep) * 2 * Math.PI * radius,
  );

/** Draws a circle from its eight mirrored parts, so that it is even all round. */
export function strokeRing(
  context: PixelPaintContext,
  centre: Vec,
  radiusUnits: number,
  brush: ShadedBrush,
  shade: number,
): void {
  const x = Math.floor(toPixelX(context, centre.x));
  const y = Math.floor(toPixelY(context, centre.y));
  const radius = Math.min(Math.round(radiusUnits * context.pixelsPerUnit), MAX_LINE_PIXELS) + 0.25;
  for (let near = 0; near <= radius * Math.SQRT1_2 + 0.5; near++) {
    const far = Math.round(Math.sqrt(radius * radius - near * near));
    for (let corner = 0; corner < 4; corner++) {
      const signX = corner & 1 ? 1 : -1;
      const signY = corner & 2 ? 1 : -1;
      shadeDot(context, x + signX * near, y + signY * far, brush, shade);
      shadeDot(context, x + signX * far, y + signY * near, brush, shade);
    }
  }
}

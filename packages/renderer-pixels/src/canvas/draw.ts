// Points, lines and rings. Positions and sizes are in arena units, and all is clipped to the floor.
import type { Rgb } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import type { PixelPaintContext } from '../paint-context.ts';
import type { PixelBrush, PixelLayer } from './layers.ts';
import { toPixelX, toPixelY } from './layout.ts';

/** A dashed stroke is drawn for `on` pixels in every `period`. `shift` moves the dashes along it. */
export interface Dashes {
  on: number;
  period: number;
  shift?: number;
}

/** Returns the index of the pixel at fractional pixel coordinates, or -1 if it is off the floor. */
export function floorPixelIndex(
  { floor, picture }: PixelPaintContext,
  x: number,
  y: number,
): number {
  const isInside = x >= floor.left && x < floor.right && y >= floor.top && y < floor.bottom;
  return isInside ? (y | 0) * picture.width + (x | 0) : -1;
}

/** Sets the pixel at an index, unless the index is -1 or a higher layer is there. */
export function setPixel(
  { picture, layers }: PixelPaintContext,
  index: number,
  color: Rgb,
  layer: PixelLayer,
): void {
  if (index < 0 || (layers[index] ?? 0) > layer) return;
  picture.pixels[index] = color;
  layers[index] = layer;
}

export function drawPoint(
  context: PixelPaintContext,
  x: number,
  y: number,
  { color, layer }: PixelBrush,
): void {
  setPixel(
    context,
    floorPixelIndex(context, toPixelX(context, x), toPixelY(context, y)),
    color,
    layer,
  );
}

const isInDash = (step: number, dashes: Dashes | undefined): boolean =>
  !dashes ||
  (step + dashes.period - (Math.floor(dashes.shift ?? 0) % dashes.period)) % dashes.period <
    dashes.on;

/** No line on the floor is longer than this, in arena units. It bounds the work for a bad replay. */
const MAX_STROKE_UNITS = 400;

/** Calls `visit` for each floor pixel of a line one pixel wide. `share` runs from 0 to 1 along it. */
export function forEachLinePixel(
  context: PixelPaintContext,
  from: Vec,
  to: Vec,
  visit: (index: number, share: number, step: number) => void,
): void {
  const x = toPixelX(context, from.x);
  const y = toPixelY(context, from.y);
  const deltaX = (to.x - from.x) * context.pixelsPerUnit;
  const deltaY = (to.y - from.y) * context.pixelsPerUnit;
  const length = Math.max(Math.abs(deltaX), Math.abs(deltaY), 1);
  const steps = Math.min(length, MAX_STROKE_UNITS * context.pixelsPerUnit);
  for (let step = 0; step <= steps; step++) {
    const share = step / length;
    const index = floorPixelIndex(context, x + deltaX * share, y + deltaY * share);
    if (index >= 0) visit(index, share, step);
  }
}

export function drawLine(
  context: PixelPaintContext,
  from: Vec,
  to: Vec,
  { color, layer }: PixelBrush,
  dashes?: Dashes,
): void {
  forEachLinePixel(context, from, to, (index, _share, step) => {
    if (isInDash(step, dashes)) setPixel(context, index, color, layer);
  });
}

/** Part of a ring, from one angle to another, in turns. */
export interface Arc extends Vec {
  radius: number;
  from: number;
  to: number;
}

export function drawArc(
  context: PixelPaintContext,
  arc: Arc,
  { color, layer }: PixelBrush,
  dashes?: Dashes,
): void {
  const radius = Math.min(arc.radius, MAX_STROKE_UNITS) * context.pixelsPerUnit;
  const x = toPixelX(context, arc.x);
  const y = toPixelY(context, arc.y);
  const radians = (arc.to - arc.from) * 2 * Math.PI;
  const steps = Math.max(1, Math.ceil(Math.abs(radians) * radius));
  for (let step = 0; step <= steps; step++) {
    if (!isInDash(step, dashes)) continue;
    const angle = arc.from * 2 * Math.PI + (radians * step) / steps;
    setPixel(
      context,
      floorPixelIndex(context, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius),
      color,
      layer,
    );
  }
}

export const drawRing = (
  context: PixelPaintContext,
  { x, y }: Vec,
  radius: number,
  brush: PixelBrush,
  dashes?: Dashes,
): void => drawArc(context, { x, y, radius, from: 0, to: 1 }, brush, dashes);

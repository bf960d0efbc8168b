// Braille gives each cell two dots across and four down. ASCII has one mark a cell, high or low.
import { clamp, distance, offset, type Vec } from '@void-gladiator/shared';
import { acrossOf, cellAt, downOf, LAYER, mark, type Brush, type Stage } from './stage.ts';

const BRAILLE = 0x2800;
/** Row by row, left then right. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** A warning has a mark of its own, so that it is never taken for sparks. */
function asciiDot({ layer }: Brush, depthInCell: number): string {
  if (layer === LAYER.hazard) return ':';
  return depthInCell < 0.4 ? "'" : '.';
}

export function dot(stage: Stage, x: number, y: number, brush: Brush): void {
  const across = acrossOf(stage, x);
  const down = downOf(stage, y);
  const column = Math.floor(across);
  const row = Math.floor(down);
  const cell = cellAt(stage, column, row);
  if (cell < 0) return;
  if (stage.canvas.ascii) return mark(stage, column, row, asciiDot(brush, down - row), brush);
  const bit = DOT_BITS[Math.floor((down - row) * 4) * 2 + Math.floor((across - column) * 2)] ?? 0;
  const present = stage.layers[cell] === brush.layer ? (stage.canvas.paint.glyph[cell] ?? 0) : 0;
  const others = (present & 0xff00) === BRAILLE ? present & 0xff : 0;
  mark(stage, column, row, String.fromCharCode(BRAILLE | others | bit), brush);
}

/** No line or ring has more dots than this, however large a View says it is. */
const MAX_DOTS = 1200;

/** How many dots lie along this many units, `gap` dots apart. */
const dotsAlong = (stage: Stage, units: number, gap: number): number =>
  clamp(Math.round((units * stage.columnsPerUnit * 2) / gap), 1, MAX_DOTS);

/** A `gap` of 1 is a solid line, and 2 has every other dot. */
export function dotLine(stage: Stage, from: Vec, to: Vec, gap: number, brush: Brush): void {
  const count = dotsAlong(stage, distance(from, to), gap);
  for (let i = 0; i <= count; i++) {
    const share = i / count;
    dot(stage, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, brush);
  }
}

export function dotRing(
  stage: Stage,
  centre: Vec,
  radius: number,
  gap: number,
  brush: Brush,
): void {
  const count = dotsAlong(stage, 2 * Math.PI * radius, gap);
  for (let i = 0; i < count; i++) {
    const { x, y } = offset(centre, i / count, radius);
    dot(stage, x, y, brush);
  }
}

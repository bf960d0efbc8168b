// Draws dots, lines and rings finer than a cell. A braille glyph has two dots across and four down.
// In ASCII, a cell has a single mark, which is high or low.
import { clamp, distance, offsetPoint, type Vec } from '@void-gladiator/shared';
import { floorCellIndex, toFractionalColumn, toFractionalRow } from './coordinates.ts';
import { drawGlyph } from './draw-glyphs.ts';
import { LAYER, type ArenaBrush } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';

const BRAILLE = 0x2800;
/** The bit of each dot in a braille code point, row by row, left then right. */
const DOT_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

/** A hazard's warning has its own ASCII mark, so that it is never mistaken for sparks. */
function asciiDot({ layer }: ArenaBrush, depthInCell: number): string {
  if (layer === LAYER.hazard) return ':';
  return depthInCell < 0.4 ? "'" : '.';
}

/** Draws a dot at a point of the arena, keeping other dots of the same layer in that cell. */
export function drawDot(context: ArenaPaintContext, x: number, y: number, brush: ArenaBrush): void {
  const exactColumn = toFractionalColumn(context, x);
  const exactRow = toFractionalRow(context, y);
  const column = Math.floor(exactColumn);
  const row = Math.floor(exactRow);
  const cell = floorCellIndex(context, column, row);
  if (cell < 0) return;
  if (context.canvas.ascii)
    return drawGlyph(context, column, row, asciiDot(brush, exactRow - row), brush);
  const bit =
    DOT_BITS[Math.floor((exactRow - row) * 4) * 2 + Math.floor((exactColumn - column) * 2)] ?? 0;
  const existing =
    context.layers[cell] === brush.layer ? (context.canvas.cells.glyph[cell] ?? 0) : 0;
  const others = (existing & 0xff00) === BRAILLE ? existing & 0xff : 0;
  drawGlyph(context, column, row, String.fromCharCode(BRAILLE | others | bit), brush);
}

/**
 * The maximum dots in a line or ring, so that a huge length from a replay or a host cannot stall a
 * frame.
 */
const MAX_DOTS = 1200;

/** Returns how many dots to draw along a length in arena units, when they are `gap` dots apart. */
const countDots = (context: ArenaPaintContext, units: number, gap: number): number =>
  clamp(Math.round((units * context.columnsPerUnit * 2) / gap), 1, MAX_DOTS);

/** Draws a dotted line. A `gap` of 1 gives a solid line, and 2 draws every other dot. */
export function drawDottedLine(
  context: ArenaPaintContext,
  from: Vec,
  to: Vec,
  gap: number,
  brush: ArenaBrush,
): void {
  const count = countDots(context, distance(from, to), gap);
  for (let i = 0; i <= count; i++) {
    const share = i / count;
    drawDot(context, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, brush);
  }
}

/** Draws a dotted circle. A `gap` of 1 gives a solid ring, and 2 draws every other dot. */
export function drawDottedRing(
  context: ArenaPaintContext,
  centre: Vec,
  radius: number,
  gap: number,
  brush: ArenaBrush,
): void {
  const count = countDots(context, 2 * Math.PI * radius, gap);
  for (let i = 0; i < count; i++) {
    const { x, y } = offsetPoint(centre, i / count, radius);
    drawDot(context, x, y, brush);
  }
}

// Lighting tints cell backgrounds. It has only a few levels, so that few cells change between
// frames. The strongest light in a cell wins, and a hazard's light wins over any other.
import type { Rgb } from '@void-gladiator/protocol';
import { colorBrightness, mixColors, removeWhite } from '@void-gladiator/renderer-pixels';
import { clamp, type Vec } from '@void-gladiator/shared';
import type { ColorDepth } from '../canvas/canvas.ts';
import { SPACE } from '../canvas/rgb-cells.ts';
import { floorCellIndex, toColumn, toRow } from './coordinates.ts';
import { LAYER } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** For each light level, the share of the light's colour that is mixed into the floor's. */
const LEVEL_SHARES = [0, 0.04, 0.085, 0.14, 0.22, 0.3, 0.4];
const LEVEL_MASK = 7;
const HAZARD_FLAG = 8;

/**
 * The 256- and 16-colour palettes have no dark tints. Light of at least `minSolidLevel` is drawn as
 * a background, light of at least `minStippleLevel` as a shade glyph, and fainter light is skipped.
 */
const LIGHT_THRESHOLDS: Record<ColorDepth, { minSolidLevel: number; minStippleLevel: number }> = {
  truecolor: { minSolidLevel: 1, minStippleLevel: Infinity },
  '256': { minSolidLevel: 4, minStippleLevel: 2 },
  '16': { minSolidLevel: Infinity, minStippleLevel: 4 },
  none: { minSolidLevel: Infinity, minStippleLevel: Infinity },
};
const STIPPLE_GLYPH = 0x2591;

/**
 * Returns the darkest tint of a colour that a palette can show. White is removed first, or the tint
 * would be mapped to grey.
 */
function toDarkTint(color: Rgb): Rgb {
  const hue = removeWhite(color);
  return mixColors(0, hue, 90 / Math.max(90, colorBrightness(hue)));
}

/** Lights a cell, unless it already has a stronger light. Levels run from 1 to 6. */
export function lightCell(
  context: ArenaPaintContext,
  cell: number,
  color: Rgb,
  level: number,
): void {
  if (cell < 0 || level <= (context.lightLevels[cell] ?? 0)) return;
  context.lightLevels[cell] = level;
  context.lightColors[cell] = color;
}

/** Lights a cell with a hazard's colour, which takes priority over all other light. */
export const lightHazardCell = (
  context: ArenaPaintContext,
  cell: number,
  color: Rgb,
  level: number,
): void => lightCell(context, cell, color, level | HAZARD_FLAG);

/** A warning may be only light, which a solid glyph in its cell would hide. */
export const isLitByHazard = (context: ArenaPaintContext, cell: number): boolean =>
  ((context.lightLevels[cell] ?? 0) & HAZARD_FLAG) !== 0;

interface Glow {
  radiusUnits: number;
  color: Rgb;
  /** The brightness at the glow's centre, from 1 (faint) to 6. */
  peakLightLevel: number;
}

/** Adds a round glow, which fades towards its edge. The centre snaps to a whole cell. */
export function addGlow(
  context: ArenaPaintContext,
  at: Vec,
  { radiusUnits, color, peakLightLevel }: Glow,
): void {
  if (context.effects === 'light') return;
  const column = toColumn(context, at.x);
  const row = toRow(context, at.y);
  const columns = Math.min(radiusUnits * context.columnsPerUnit, context.floor.width);
  const rows = Math.min(radiusUnits * context.rowsPerUnit, context.floor.height);
  for (let down = -Math.floor(rows); down <= rows; down++) {
    for (let across = -Math.floor(columns); across <= columns; across++) {
      const nearness = 1 - Math.sqrt((across / columns) ** 2 + (down / rows) ** 2);
      if (!(nearness > 0.08)) continue;
      const level = Math.ceil(peakLightLevel * nearness * (0.5 + nearness / 2));
      lightCell(context, floorCellIndex(context, column + across, row + down), color, level);
    }
  }
}

/** Dims a cell's light to the faintest level, unless it is a hazard's. */
export function dimFriendlyLight({ lightLevels }: ArenaPaintContext, cell: number): void {
  const level = lightLevels[cell] ?? 0;
  if (level < HAZARD_FLAG) lightLevels[cell] = Math.min(level, 1);
}

/** Writes the frame's lighting to the canvas. Call it after everything on the floor is drawn. */
export function applyLighting(context: ArenaPaintContext): void {
  const { canvas, lightLevels, lightColors, layers } = context;
  const { glyph, fg, bg } = canvas.cells;
  const { ground } = context.floorLook;
  const { minSolidLevel, minStippleLevel } = LIGHT_THRESHOLDS[canvas.colors];
  const isTruecolor = canvas.colors === 'truecolor';
  // Neighbouring cells usually have the same light, so the last tint is cached.
  let lastLight = -1;
  let tint = ground;
  for (let cell = 0, end = lightLevels.length; cell < end; cell++) {
    const level = (lightLevels[cell] ?? 0) & LEVEL_MASK;
    if (level === 0 || bg[cell] !== ground) continue;
    const color = lightColors[cell] ?? ground;
    const light = (color << 3) | level;
    if (light !== lastLight) {
      lastLight = light;
      tint = isTruecolor ? mixColors(ground, color, LEVEL_SHARES[level] ?? 0) : toDarkTint(color);
    }
    if (level >= minSolidLevel) {
      bg[cell] = tint;
      // Light replaces the floor's texture, and a blank takes fewer bytes than a glyph.
      if (layers[cell] === LAYER.floor) glyph[cell] = SPACE;
    } else if (level >= minStippleLevel && layers[cell] === LAYER.floor && !canvas.ascii) {
      glyph[cell] = STIPPLE_GLYPH;
      fg[cell] = tint;
    }
  }
}

/** Fades a colour towards the floor's, in four steps. A `strength` of 1 is the full colour. */
export const fadeToFloorColor = (context: ArenaPaintContext, color: Rgb, strength: number): Rgb =>
  mixColors(context.floorLook.ground, color, 0.2 + 0.2 * clamp(Math.ceil(strength * 4), 1, 4));

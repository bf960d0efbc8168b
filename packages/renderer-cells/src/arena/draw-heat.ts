import type { Rgb } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { THEME } from '../canvas/theme.ts';
import { drawGlyph } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { isLitByHazard, lightCell } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import type { ZoneCell } from './zones/zone-shape.ts';

/** From coolest to hottest. Without colour, shades would look like an enemy's beam. */
const HEAT_GLYPHS = { shades: '░▒▓█', plain: ',;sS' };
const HEAT_TINTS = [0, 0, 0.25, 0.6];
const HOTTEST_COLOR = mixColors(THEME.accent, THEME.strong, 0.3);

/** Draws a cell of the player's fire, with a `heat` from 0 to 1. Where fires overlap, the hotter shows. */
export function drawHeat(
  context: ArenaPaintContext,
  { cell, column, row }: ZoneCell,
  heat: number,
  color: Rgb,
): void {
  const { canvas, layers } = context;
  if (heat <= 0 || (layers[cell] ?? 0) > LAYER.friendlyArea || isLitByHazard(context, cell)) return;
  const glyphs = canvas.ascii || canvas.colors === 'none' ? HEAT_GLYPHS.plain : HEAT_GLYPHS.shades;
  const level = Math.min(glyphs.length - 1, Math.floor(heat * glyphs.length));
  const existing = String.fromCharCode((canvas.cells.glyph[cell] ?? 0) & 0xffff);
  if (layers[cell] === LAYER.friendlyArea && glyphs.indexOf(existing) >= level) return;
  const tint = mixColors(color, HOTTEST_COLOR, HEAT_TINTS[level] ?? 0);
  drawGlyph(context, column, row, glyphs.charAt(level), { color: tint, layer: LAYER.friendlyArea });
  if (context.effects === 'full') lightCell(context, cell, color, 3);
}

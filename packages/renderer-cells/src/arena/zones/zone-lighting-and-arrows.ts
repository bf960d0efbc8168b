// The type of a zone's painter, and the colours, lighting and arrows that zone painters share.
import type { Rgb, ZoneView } from '@void-gladiator/protocol';
import { mixColors } from '@void-gladiator/renderer-pixels';
import { hasManyColors } from '../../canvas/canvas.ts';
import { THEME } from '../../canvas/theme.ts';
import type { ArenaBrush } from '../layers.ts';
import { lightCell, lightHazardCell } from '../lighting.ts';
import type { ArenaPaintContext } from '../paint-context.ts';

export type ZonePainter = (context: ArenaPaintContext, zone: ZoneView, brush: ArenaBrush) => void;

/** Arrows for eight directions, clockwise from the right. */
const ARROWS = { unicode: '›↘↓↙‹↖↑↗', ascii: '>\\v/<\\^/' };

export const mixWithWhite = (color: Rgb, share: number): Rgb =>
  mixColors(color, THEME.strong, share);

/** Whether the display shows zone lighting well enough that a zone needs no extra outline. */
export const showsZoneLighting = ({ canvas, effects }: ArenaPaintContext): boolean =>
  effects === 'full' && hasManyColors(canvas.colors);

/** Lights one cell of a zone. A zone that only slows is lit faintly. */
export function lightZoneCell(
  context: ArenaPaintContext,
  zone: ZoneView,
  cell: number,
  color: Rgb,
  level: number,
): void {
  if (context.effects === 'light') return;
  if (zone.slows) lightCell(context, cell, color, Math.min(level, 2));
  else (zone.hostile ? lightHazardCell : lightCell)(context, cell, color, level);
}

/**
 * Returns the arrow nearest to a direction, given in turns (1 is a full circle, and 0 is right).
 */
export const directionArrow = (context: ArenaPaintContext, turns: number): string =>
  ARROWS[context.glyphs].charAt(Math.round(turns * 8 + 8) % 8);

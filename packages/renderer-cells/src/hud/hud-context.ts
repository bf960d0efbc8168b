import type { Looks } from '@void-gladiator/protocol';
import type { MotionAndEffectSettings } from '@void-gladiator/renderer-pixels';
import type { CellCanvas, CellRect } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import type { IconSet } from '../screens/rich-text.ts';
import { lineWidth, paintLine, withBackground, type StyledLine } from '../screens/styled-line.ts';

/** All that the HUD needs from either look of the arena. */
export interface HudContext extends Readonly<MotionAndEffectSettings> {
  readonly canvas: CellCanvas;
  readonly looks: Pick<Looks, 'icons'>;
  /** The HUD has the two rows above this and the two below: a wall, and then a line of its own. */
  readonly floor: CellRect;
  /** The area that lists the player's upgrades, if there is one. */
  readonly sidebar: CellRect | null;
  tick: number;
  /** Set in a replay. Its hints take the place of the schools and edicts, and may leave no room for gauges. */
  timelineHintColumns?: number;
}

export const topWallRow = ({ floor }: HudContext): number => floor.row - 1;
export const bottomWallRow = ({ floor }: HudContext): number => floor.row + floor.height;

export const iconSetOf = ({ looks, canvas }: HudContext): IconSet => ({
  icons: looks.icons,
  ascii: canvas.ascii,
});

/** Paints a line on a dark background, so that it can be read over the arena's picture. */
export function paintOverArena(
  { canvas }: HudContext,
  column: number,
  row: number,
  line: StyledLine,
): void {
  paintLine(canvas, column, row, withBackground(line, THEME.void));
}

export function paintCentredOverArena(context: HudContext, row: number, line: StyledLine): void {
  const { column, width } = context.floor;
  paintOverArena(context, column + ((width - lineWidth(line)) >> 1), row, line);
}

import { THEME } from '../canvas/theme.ts';
import type { ArenaPaintContext } from './paint-context.ts';

/** The wall is red (`hurt`) just after the player is hit, and doubled during slow motion. */
export type WallState = 'calm' | 'hurt' | 'slowMotion';

export function paintWall({ canvas, floor, floorLook }: ArenaPaintContext, state: WallState): void {
  const style = {
    fg: { calm: floorLook.wall, hurt: THEME.danger, slowMotion: THEME.accent }[state],
  };
  const glyphs = state === 'slowMotion' ? '╔╗╚╝═║' : '╭╮╰╯─│';
  const { column, row, width, height } = floor;
  const edge = glyphs.charAt(4).repeat(width);
  canvas.putText(column - 1, row - 1, glyphs.charAt(0) + edge + glyphs.charAt(1), style);
  canvas.putText(column - 1, row + height, glyphs.charAt(2) + edge + glyphs.charAt(3), style);
  for (const side of [column - 1, column + width])
    canvas.fill({ column: side, row, width: 1, height }, glyphs.charAt(5), style);
}

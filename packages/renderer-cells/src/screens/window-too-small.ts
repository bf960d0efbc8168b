import { MIN_WINDOW_SIZE } from '@void-gladiator/protocol';
import type { CellCanvas } from '../canvas/canvas.ts';
import { paintCentredLine, type StyledLine } from './styled-line.ts';
import { TONE_STYLES } from './tone-styles.ts';
import { wrapStyledText } from './word-wrap.ts';

/**
 * Tells the player that the window is too small, in fewer words if the full message does not fit.
 */
export function paintWindowTooSmall(canvas: CellCanvas): void {
  const { columns, rows } = canvas;
  const needed = `${MIN_WINDOW_SIZE.columns}×${MIN_WINDOW_SIZE.rows}`;
  const found = `${columns}×${rows}`;
  const toLines = (text: string, style = TONE_STYLES.plain): StyledLine[] =>
    wrapStyledText(text, style, columns);

  const full = [
    ...toLines('The window is too small', TONE_STYLES.gold),
    ...toLines(`It needs ${needed}, and is ${found}.`),
  ];
  const lines = full.length <= rows ? full : toLines(`Need ${needed}, not ${found}`);
  const top = Math.max(0, Math.floor((rows - lines.length) / 2));
  canvas.clear();
  lines.forEach((line, index) => paintCentredLine(canvas, top + index, line));
}

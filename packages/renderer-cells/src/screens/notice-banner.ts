import type { CellCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { centreLine, paintLine, withBackground } from './styled-line.ts';
import { TONE_STYLES } from './tone-styles.ts';
import { wrapStyledText } from './word-wrap.ts';

const MAX_ROWS = 3;

/** Paints a notice across the top of the window, over whatever is there. */
export function paintNoticeBanner(canvas: CellCanvas, notice: string): void {
  const lines = wrapStyledText(notice, TONE_STYLES.danger, canvas.columns).slice(0, MAX_ROWS);
  lines.forEach((line, row) =>
    paintLine(canvas, 0, row, withBackground(centreLine(line, canvas.columns), THEME.panel)),
  );
}

import type { TextTone } from '@void-gladiator/protocol';
import type { CellCanvas } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';
import { centreLine, paintLine, withBackground } from './styled-line.ts';
import { TONE_STYLES } from './tone-styles.ts';
import { wrapStyledText } from './word-wrap.ts';

const MAX_ROWS = 3;

/** Paints a notice across the top of the window, over whatever is there. */
export function paintNoticeBanner(
  canvas: CellCanvas,
  notice: string,
  tone: TextTone = 'danger',
): void {
  const lines = wrapStyledText(notice, TONE_STYLES[tone], canvas.columns).slice(0, MAX_ROWS);
  lines.forEach((line, row) =>
    paintLine(canvas, 0, row, withBackground(centreLine(line, canvas.columns), THEME.panel)),
  );
}

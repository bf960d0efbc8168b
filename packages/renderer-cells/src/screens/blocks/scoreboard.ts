import type { BlockOf, ScoreboardRow } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import { padText, textWidth, truncateText } from '@void-gladiator/ui';
import {
  justifyLine,
  lineWidth,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

export const SCOREBOARD_WIDTH = 76;
/** The share of the width that the columns of numbers spread over. The names have the rest. */
const NUMBERS_SHARE = 0.6;
const MIN_GUTTER = 2;

function nameLine({ name, isLocal }: ScoreboardRow, seat: number, width: number): StyledLine {
  const [pointer, mark] = isLocal ? ['▸', ' (you)'] : [' ', ''];
  const text = truncateText(`${pointer} ${seat + 1} ■ ${name}`, width - mark.length);
  return [
    styledSpan(text, { fg: coopPlayerColor(seat), bold: true }),
    styledSpan(mark, TONE_STYLES.strong),
  ];
}

export function layOutScoreboard(
  { titles, rows }: BlockOf<'scoreboard'>,
  { width }: BlockLayoutContext,
): StyledLine[] {
  const widths = titles.map((title, column) => {
    const texts = [title, ...rows.map(({ cells }) => cells[column]?.text ?? '')];
    const evenShare = Math.floor((width * NUMBERS_SHARE) / titles.length);
    return Math.max(evenShare, ...texts.map((text) => textWidth(text) + MIN_GUTTER));
  });
  const cellsLine = (cells: ScoreboardRow['cells']): StyledLine =>
    cells.map(({ text, tone }, column) =>
      styledSpan(padText(text, widths[column] ?? 0, 'right'), TONE_STYLES[tone]),
    );
  const head = cellsLine(titles.map((text) => ({ text, tone: 'dim' })));
  const nameWidth = width - lineWidth(head);
  return [
    justifyLine([], head, width),
    ...rows.map((row, seat) =>
      justifyLine(nameLine(row, seat, nameWidth), cellsLine(row.cells), width),
    ),
  ];
}

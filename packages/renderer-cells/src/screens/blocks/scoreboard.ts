import type { BlockOf, ScoreboardRow } from '@void-gladiator/protocol';
import { coopPlayerColor } from '@void-gladiator/renderer-pixels';
import { padText, textWidth, truncateText } from '@void-gladiator/ui';
import { THEME } from '../../canvas/theme.ts';
import {
  justifyLine,
  lineWidth,
  maxLineWidth,
  styledSpan,
  withBackground,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type ScoreboardBlock = BlockOf<'scoreboard'>;

const GUTTER = 4;

function nameLine({ name, isLocal }: ScoreboardRow, seat: number, maxWidth = Infinity): StyledLine {
  const mark = isLocal ? ' (you)' : '';
  const text = truncateText(` ${seat + 1} ■ ${name}`, maxWidth - mark.length);
  return [
    styledSpan(text, { fg: coopPlayerColor(seat), bold: true }),
    styledSpan(mark, TONE_STYLES.plain),
  ];
}

function cellsLine({ titles, rows }: ScoreboardBlock, cells: ScoreboardRow['cells']): StyledLine {
  return cells.map(({ text, tone }, column) => {
    const texts = [titles[column], ...rows.map((row) => row.cells[column]?.text)];
    const width = Math.max(...texts.map((each = '') => textWidth(each))) + GUTTER;
    return styledSpan(padText(`${text} `, width, 'right'), TONE_STYLES[tone]);
  });
}

const titlesLine = (block: ScoreboardBlock): StyledLine =>
  cellsLine(
    block,
    block.titles.map((text) => ({ text, tone: 'dim' })),
  );

export const preferredScoreboardWidth = (block: ScoreboardBlock): number =>
  maxLineWidth(block.rows.map((row, seat) => nameLine(row, seat))) + lineWidth(titlesLine(block));

export const layOutScoreboard = (
  block: ScoreboardBlock,
  { width }: BlockLayoutContext,
): StyledLine[] => [
  justifyLine([], titlesLine(block), width),
  ...block.rows.map((row, seat) => {
    const cells = cellsLine(block, row.cells);
    const line = justifyLine(nameLine(row, seat, width - lineWidth(cells)), cells, width);
    return row.isLocal ? withBackground(line, THEME.highlight) : line;
  }),
];

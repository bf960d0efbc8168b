import type { ScreenBlock } from '@void-gladiator/protocol';
import { padText, textWidth, truncateText } from '@void-gladiator/ui';
import type { CellStyle } from '../../canvas/canvas.ts';
import { THEME } from '../../canvas/theme.ts';
import { paginateRows } from '../paginate.ts';
import {
  padLine,
  styledSpan,
  withBackground,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type TableBlock = Extract<ScreenBlock, { type: 'table' }>;

const GUTTER = '  ';
const POINTER = ' ► ';

export function layOutTable(
  { columns, rows, selected }: TableBlock,
  { width, height }: BlockLayoutContext,
): StyledLine[] {
  const widths = columns.map(({ title }, index) =>
    Math.max(textWidth(title), ...rows.map(({ cells }) => textWidth(cells[index] ?? ''))),
  );
  const indent = ' '.repeat(POINTER.length);

  function formatRow(cells: readonly string[]): string {
    const aligned = cells.map((cell, index) =>
      padText(cell, widths[index] ?? 0, columns[index]?.align),
    );
    return truncateText(aligned.join(GUTTER).trimEnd(), width - POINTER.length);
  }

  const unselectedRow = (text: string, style: CellStyle): StyledLine =>
    padLine([styledSpan(indent + text, style)], width);
  const selectedRow = (text: string): StyledLine =>
    withBackground(
      padLine(
        [styledSpan(POINTER, TONE_STYLES.accent), styledSpan(text, TONE_STYLES.strong)],
        width,
      ),
      THEME.highlight,
    );
  const body = rows.map(({ id, cells, tone = 'plain' }, index) => ({
    id,
    line: withHitRegion(
      index === selected
        ? selectedRow(formatRow(cells))
        : unselectedRow(formatRow(cells), TONE_STYLES[tone]),
      id,
    ),
  }));
  const head = unselectedRow(formatRow(columns.map(({ title }) => title)), TONE_STYLES.dim);
  return [head, ...paginateRows(body, selected, height - 1)];
}

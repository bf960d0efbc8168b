import { pageLinkRegion } from '@void-gladiator/protocol';
import { blankLines, styledSpan, withHitRegion, type StyledLine } from './styled-line.ts';
import { TONE_STYLES } from './tone-styles.ts';

/** Two rows are kept for the counts of items above and below the page. */
const SCROLL_ROWS = 2;
const MIN_PAGE_ROWS = 3;

interface ItemRow {
  id: string;
  line: StyledLine;
}

const moreLine = (arrow: string, count: number, nearest: ItemRow | undefined): StyledLine =>
  nearest
    ? withHitRegion(
        [styledSpan(`${arrow} ${count} more`, TONE_STYLES.dim)],
        pageLinkRegion(nearest.id),
      )
    : [];

/**
 * Returns all rows if they fit, or else the page that holds the selected row. Scrolling is by whole
 * pages, so that items do not move under the mouse when hovering selects them.
 */
export function paginateRows(
  rows: readonly ItemRow[],
  selected: number,
  height: number,
): StyledLine[] {
  const size = Math.max(MIN_PAGE_ROWS, height - SCROLL_ROWS);
  const lines = rows.map(({ line }) => line);
  if (rows.length <= size + SCROLL_ROWS) return lines;
  const first = Math.floor(Math.max(0, selected) / size) * size;
  const page = lines.slice(first, first + size);
  return [
    moreLine('▲', first, rows[first - 1]),
    ...page,
    ...blankLines(size - page.length),
    moreLine('▼', rows.length - first - size, rows[first + size]),
  ];
}

import { jumpRegion } from '@void-gladiator/protocol';
import { blankLines, inRegion, span, type Line } from './line.ts';
import { TONES } from './tones.ts';

/** The rows that say how many items lie above and below. */
const SCROLL_ROWS = 2;
const MIN_PAGE = 3;

interface Row {
  id: string;
  line: Line;
}

const moreLine = (arrow: string, count: number, nearest: Row | undefined): Line =>
  nearest ? inRegion([span(`${arrow} ${count} more`, TONES.dim)], jumpRegion(nearest.id)) : [];

/**
 * All the rows if they fit, or else the page with the selected one. It goes by whole pages, so that
 * items stay still under a pointer that selects as it passes.
 */
export function paged(rows: readonly Row[], selected: number, height: number): Line[] {
  const size = Math.max(MIN_PAGE, height - SCROLL_ROWS);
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

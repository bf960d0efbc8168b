// Measures, cuts and pads text in terminal columns. `length`, `slice` and `padEnd` count something
// else, so they are right only for the game's own text.
import { isSimpleText, joinClusters, toClusters, type Cluster } from './clusters.ts';

export const textWidth = (text: string): number =>
  isSimpleText(text) ? text.length : toClusters(text).reduce((sum, { width }) => sum + width, 0);

/** Returns the first clusters that fit in `columns`. */
function takeColumns(clusters: readonly Cluster[], columns: number): Cluster[] {
  let used = 0;
  const end = clusters.findIndex(({ width }) => (used += width) > columns);
  return clusters.slice(0, end < 0 ? undefined : end);
}

/** Cuts text short with an ellipsis if it is wider than `columns`. */
export function truncateText(text: string, columns: number): string {
  if (textWidth(text) <= columns) return text;
  return columns < 1 ? '' : `${joinClusters(takeColumns(toClusters(text), columns - 1))}…`;
}

/** As `truncateText`, but it keeps the end of the text. */
export function truncateTextStart(text: string, columns: number): string {
  if (textWidth(text) <= columns) return text;
  const kept = takeColumns(toClusters(text).toReversed(), columns - 1).reverse();
  return columns < 1 ? '' : `…${joinClusters(kept)}`;
}

/** Adds spaces to make text `columns` wide. `align` is the side that the text keeps to. */
export function padText(text: string, columns: number, align: 'left' | 'right' = 'left'): string {
  const padding = ' '.repeat(Math.max(0, columns - textWidth(text)));
  return align === 'left' ? text + padding : padding + text;
}

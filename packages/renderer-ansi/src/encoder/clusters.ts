// Writes clusters, the characters that a terminal may draw wider or narrower than the cells that
// they were given. A row in which one changes is written again in full, clusters first, each at an
// absolute position. The rest of the row then covers anything that spilled over, and the half of a
// wide character that the terminal blanked when its other half was overwritten.
import { CLUSTER_START, codePointAt, STYLE_FLAGS } from '@void-gladiator/renderer-cells';
import type { AnsiCells } from './ansi-cells.ts';
import { putAscii, putUtf8 } from './byte-output.ts';
import type { ScreenDiffState } from './diff.ts';
import { moveCursor, UNKNOWN_POSITION } from './move-cursor.ts';
import { setTextAttributes } from './text-attributes.ts';
import type { ChangeWriterState } from './write-changes.ts';

const isInCluster = (screen: ScreenDiffState, cell: number): boolean =>
  codePointAt(screen, cell) >= CLUSTER_START;

function markRowsWithChangedClusters(screen: ScreenDiffState, next: AnsiCells): void {
  const { columns, dirty, clusters } = screen;
  const hasChanged = (cell: number): boolean =>
    dirty[cell] === 1 || clusters.get(cell)?.text !== next.clusters.get(cell)?.text;
  for (const cell of [...clusters.keys(), ...next.clusters.keys()].filter(hasChanged)) {
    const rowStart = cell - (cell % columns);
    dirty.fill(1, rowStart, rowStart + columns);
  }
}

/**
 * Follows `diffScreen`, and returns the first cell of each cluster to write. `screen.changes` is
 * left with the other cells to write.
 */
export function diffClusters(screen: ScreenDiffState, next: AnsiCells): number[] {
  markRowsWithChangedClusters(screen, next);
  screen.clusters.clear();
  for (const [cell, cluster] of next.clusters) screen.clusters.set(cell, cluster);
  const { dirty, changes } = screen;
  const starts: number[] = [];
  screen.changeCount = 0;
  for (let cell = dirty.indexOf(1); cell >= 0; cell = dirty.indexOf(1, cell + 1)) {
    if (isInCluster(screen, cell)) dirty[cell] = 0;
    else changes[screen.changeCount++] = cell;
    if (screen.clusters.has(cell)) starts.push(cell);
  }
  return starts;
}

export function writeClusters(writer: ChangeWriterState, starts: readonly number[]): void {
  const { screen, out, attributes, cursor } = writer;
  cursor.row = cursor.column = UNKNOWN_POSITION;
  for (const cell of starts) {
    const { text = '', width = 0 } = screen.clusters.get(cell) ?? {};
    const row = Math.floor(cell / screen.columns);
    const column = cell % screen.columns;
    const flags = (screen.glyph[cell] ?? 0) & STYLE_FLAGS;
    setTextAttributes(out, attributes, screen.fg[cell] ?? 0, screen.bg[cell] ?? 0, flags);
    // The cells are blanked first, in case the terminal fills fewer of them.
    moveCursor(out, cursor, column, row);
    putAscii(out, ' '.repeat(width));
    cursor.column = UNKNOWN_POSITION;
    moveCursor(out, cursor, column, row);
    for (const character of text) putUtf8(out, character.codePointAt(0) ?? 0);
    cursor.column = UNKNOWN_POSITION;
  }
}

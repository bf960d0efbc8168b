import {
  BOLD,
  type CellBuffer,
  createCellBuffer,
  DEFAULT_INK,
  REVERSE,
  SPACE,
} from './cell-buffer.ts';

/** The stroke of a cell that shows only its background. */
export const BLANK = 0;

/** What the terminal shows, and which of its cells the last diff changed. */
export interface Screen extends CellBuffer {
  /** Each cell's foreground, bold and reverse as one number to compare, or `BLANK`. */
  readonly stroke: Int32Array;
  /** 1 for a cell that has changed and is not yet written. */
  readonly stale: Uint8Array;
  /** The first `changeCount` entries are the changed cells, in reading order. */
  readonly changes: Int32Array;
  changeCount: number;
}

/** A screen as it is just after being cleared. */
export function createScreen(columns: number, rows: number): Screen {
  const { glyph, fg, bg } = createCellBuffer(columns, rows);
  const stroke = new Int32Array(glyph.length);
  const stale = new Uint8Array(glyph.length);
  const changes = new Int32Array(glyph.length);
  return { columns, rows, glyph, fg, bg, stroke, stale, changes, changeCount: 0 };
}

/** Brings `screen` up to `next`, of the same size, and lists the cells that now look different. */
export function diff(screen: Screen, next: CellBuffer): void {
  const { glyph, fg, bg } = screen;
  const { glyph: nextGlyph, fg: nextFg, bg: nextBg } = next;
  screen.changeCount = 0;
  for (let cell = 0, end = glyph.length; cell < end; cell++) {
    if (glyph[cell] !== nextGlyph[cell] || fg[cell] !== nextFg[cell] || bg[cell] !== nextBg[cell]) {
      takeCell(screen, next, cell);
    }
  }
}

function takeCell(screen: Screen, next: CellBuffer, cell: number): void {
  const glyph = next.glyph[cell] ?? SPACE;
  const fg = next.fg[cell] ?? DEFAULT_INK;
  const bg = next.bg[cell] ?? DEFAULT_INK;
  const stroke = strokeOf(glyph, fg);
  const looksTheSame = stroke === BLANK && screen.stroke[cell] === BLANK && screen.bg[cell] === bg;
  screen.glyph[cell] = glyph;
  screen.fg[cell] = fg;
  if (looksTheSame) return;
  screen.bg[cell] = bg;
  screen.stroke[cell] = stroke;
  screen.stale[cell] = 1;
  screen.changes[screen.changeCount++] = cell;
}

/** The ink, moved clear of `BLANK`, takes the low 26 bits, and the flags go above it. */
export function strokeOf(glyph: number, fg: number): number {
  if ((glyph & ~BOLD) === SPACE) return BLANK;
  return (fg + 2) | ((glyph & (BOLD | REVERSE)) << 2);
}

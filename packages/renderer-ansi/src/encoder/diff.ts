import { BOLD, REVERSE, SPACE } from '@void-gladiator/renderer-cells';
import { type AnsiCells, createAnsiCells, DEFAULT_COLOR } from './ansi-cells.ts';

/** The stroke of a cell that shows only its background. */
export const BLANK = 0;

/** What the terminal shows, and which of its cells the last diff changed. */
export interface Screen extends AnsiCells {
  /** Each cell's foreground, bold and reverse as one number to compare, or `BLANK`. */
  readonly stroke: Int32Array;
  /** 1 for a cell that has changed and is not yet written. */
  readonly stale: Uint8Array;
  /** The first `changeCount` entries are the changed cells, in reading order. */
  readonly changes: Int32Array;
  changeCount: number;
  /** Working memory for the diff. */
  readonly changedPairs: Int32Array;
}

/** A screen as it is just after being cleared. */
export function createScreen(columns: number, rows: number): Screen {
  const { glyph, fg, bg, pairs } = createAnsiCells(columns, rows);
  const stroke = new Int32Array(glyph.length);
  const stale = new Uint8Array(glyph.length);
  const changes = new Int32Array(glyph.length);
  const changedPairs = new Int32Array(pairs.glyph.length);
  return {
    columns,
    rows,
    glyph,
    fg,
    bg,
    pairs,
    stroke,
    stale,
    changes,
    changedPairs,
    changeCount: 0,
  };
}

/** Brings `screen` up to `next`, of the same size, and lists the cells that now look different. */
export function diff(screen: Screen, next: AnsiCells): void {
  takeChanges(screen, next, findChangedPairs(screen, next));
}

/**
 * Lists them in `changedPairs`, and returns how many. This is most of a quiet frame's cost, so it
 * takes a block of eight pairs at a time: the engine checks every array anew on each turn of a loop.
 */
function findChangedPairs({ pairs, changedPairs: found }: Screen, next: AnsiCells): number {
  const { glyph: g, fg: f, bg: b } = pairs;
  const { glyph: toG, fg: toF, bg: toB } = next.pairs;
  let count = 0;
  for (let first = 0, end = g.length; first < end; first += 8) {
    // The mask changes nothing, but proves to the compiler that the sums cannot overflow.
    let i = first & 0xfffffff;
    if (g[i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
    if (g[++i] !== toG[i] || f[i] !== toF[i] || b[i] !== toB[i]) found[count++] = i;
  }
  return count;
}

function takeChanges(screen: Screen, next: AnsiCells, pairCount: number): void {
  const { glyph, fg, bg, stroke, stale, changes, changedPairs } = screen;
  const { glyph: nextGlyph, fg: nextFg, bg: nextBg } = next;
  let count = 0;
  for (let i = 0; i < pairCount; i++) {
    const first = (changedPairs[i] ?? 0) * 2;
    for (let cell = first, end = Math.min(first + 2, glyph.length); cell < end; cell++) {
      const toGlyph = nextGlyph[cell] ?? SPACE;
      const toFg = nextFg[cell] ?? DEFAULT_COLOR;
      const toBg = nextBg[cell] ?? DEFAULT_COLOR;
      const toStroke = strokeOf(toGlyph, toFg);
      const keepsColors = toStroke === stroke[cell] && toBg === bg[cell];
      const looksTheSame = keepsColors && (toStroke === BLANK || toGlyph === glyph[cell]);
      glyph[cell] = toGlyph;
      fg[cell] = toFg;
      if (looksTheSame) continue;
      bg[cell] = toBg;
      stroke[cell] = toStroke;
      stale[cell] = 1;
      changes[count++] = cell;
    }
  }
  screen.changeCount = count;
}

/** The ink, moved clear of `BLANK`, takes the low 26 bits, and the flags go above it. */
export function strokeOf(glyph: number, fg: number): number {
  if ((glyph & ~BOLD) === SPACE) return BLANK;
  return (fg + 2) | ((glyph & (BOLD | REVERSE)) << 2);
}

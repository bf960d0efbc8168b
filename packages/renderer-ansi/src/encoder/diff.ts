import { BOLD, SPACE, STYLE_FLAGS } from '@void-gladiator/renderer-cells';
import { createAnsiCells, DEFAULT_COLOR, type AnsiCells } from './ansi-cells.ts';

/** The value that `packForegroundKey` returns for a cell that shows only its background. */
export const BLANK_FOREGROUND_KEY = 0;

/** A copy of what the terminal shows, with the cells that the last diff changed. */
export interface ScreenDiffState extends AnsiCells {
  /** Each cell's foreground colour and style flags packed into one number, or `BLANK_FOREGROUND_KEY`. */
  readonly fgKey: Int32Array;
  /** The entry is 1 for each cell that has changed but has not been written yet. */
  readonly dirty: Uint8Array;
  /** The first `changeCount` entries are the changed cells, in reading order. */
  readonly changes: Int32Array;
  changeCount: number;
  /** Scratch space for the diff's list of changed pairs of cells. */
  readonly changedPairs: Int32Array;
}

/** Creates the state of a terminal that has just been cleared. */
export function createScreenDiffState(columns: number, rows: number): ScreenDiffState {
  const { glyph, fg, bg, clusters, pairs } = createAnsiCells(columns, rows);
  const fgKey = new Int32Array(glyph.length);
  const dirty = new Uint8Array(glyph.length);
  const changes = new Int32Array(glyph.length);
  const changedPairs = new Int32Array(pairs.glyph.length);
  return {
    columns,
    rows,
    glyph,
    fg,
    bg,
    clusters,
    pairs,
    fgKey,
    dirty,
    changes,
    changedPairs,
    changeCount: 0,
  };
}

/**
 * Updates `screen` to match `next`, which is the same size, and lists the cells that look
 * different.
 */
export function diffScreen(screen: ScreenDiffState, next: AnsiCells): void {
  applyChanges(screen, next, findChangedPairs(screen, next));
}

/**
 * Lists the pairs of cells that differ in `changedPairs`, and returns their count. This is most of
 * the cost of a frame with few changes. The loop is unrolled to eight pairs, because the JavaScript
 * engine checks every array again on each iteration.
 */
function findChangedPairs(
  { pairs, changedPairs: found }: ScreenDiffState,
  next: AnsiCells,
): number {
  const { glyph: g, fg: f, bg: b } = pairs;
  const { glyph: toG, fg: toF, bg: toB } = next.pairs;
  let count = 0;
  for (let first = 0, end = g.length; first < end; first += 8) {
    // The `& 0xfffffff` never changes `first`. It tells the JIT compiler that the increments cannot
    // overflow.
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

function applyChanges(screen: ScreenDiffState, next: AnsiCells, pairCount: number): void {
  const { glyph, fg, bg, fgKey, dirty, changes, changedPairs } = screen;
  const { glyph: nextGlyph, fg: nextFg, bg: nextBg } = next;
  let count = 0;
  for (let i = 0; i < pairCount; i++) {
    const first = (changedPairs[i] ?? 0) * 2;
    for (let cell = first, end = Math.min(first + 2, glyph.length); cell < end; cell++) {
      const toGlyph = nextGlyph[cell] ?? SPACE;
      const toFg = nextFg[cell] ?? DEFAULT_COLOR;
      const toBg = nextBg[cell] ?? DEFAULT_COLOR;
      const toFgKey = packForegroundKey(toGlyph, toFg);
      const keepsColors = toFgKey === fgKey[cell] && toBg === bg[cell];
      const looksTheSame =
        keepsColors && (toFgKey === BLANK_FOREGROUND_KEY || toGlyph === glyph[cell]);
      glyph[cell] = toGlyph;
      fg[cell] = toFg;
      if (looksTheSame) continue;
      bg[cell] = toBg;
      fgKey[cell] = toFgKey;
      dirty[cell] = 1;
      changes[count++] = cell;
    }
  }
  screen.changeCount = count;
}

/**
 * Packs a cell's foreground into one number. The colour, offset so that it never equals
 * `BLANK_FOREGROUND_KEY`, takes the low 26 bits, and the style flags go above it.
 */
export function packForegroundKey(glyph: number, fg: number): number {
  if ((glyph & ~BOLD) === SPACE) return BLANK_FOREGROUND_KEY;
  return (fg + 2) | ((glyph & STYLE_FLAGS) << 2);
}

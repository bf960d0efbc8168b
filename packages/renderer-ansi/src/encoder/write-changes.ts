import { BOLD, CODE_POINT_MASK, REVERSE, SPACE } from '@void-gladiator/renderer-cells';
import { type Batches, createBatches, findBatch, NONE, sortIntoBatches } from './batches.ts';
import { DEFAULT_COLOR } from './ansi-cells.ts';
import { type Cursor, moveCursor, UNKNOWN } from './cursor.ts';
import { BLANK, type Screen, strokeOf } from './diff.ts';
import { type Output, putCounted, putUtf8 } from './output.ts';
import { createPen, type Pen, setPen } from './pen.ts';

const ERASE_TO_LINE_END = 0x4b;
const ERASE_CELLS = 0x58;

/** A longer gap is cheaper to jump than to write over. */
const MAX_BRIDGE = 3;
/** A shorter run is cheaper as spaces, given that erasing leaves the cursor behind. */
const MIN_ERASE = 8;
/** A move, both inks in truecolor, both flags and a four-byte glyph, with room to spare. */
const MAX_BYTES_PER_CELL = 64;
const MAX_FRAMING_BYTES = 64;

/** Everything that is known of the terminal, and the working memory to update it. */
export interface Writer {
  readonly screen: Screen;
  readonly batches: Batches;
  readonly out: Output;
  readonly pen: Pen;
  readonly cursor: Cursor;
}

export function createWriter(screen: Screen): Writer {
  const cellCount = screen.glyph.length;
  return {
    screen,
    batches: createBatches(cellCount),
    out: { bytes: new Uint8Array(cellCount * MAX_BYTES_PER_CELL + MAX_FRAMING_BYTES), length: 0 },
    pen: createPen(),
    cursor: { column: UNKNOWN, row: UNKNOWN },
  };
}

/** Writes the screen's changes colour by colour. Blanks go last: most are picked up on the way. */
export function writeChanges(writer: Writer): void {
  const { batches, cursor, pen } = writer;
  sortIntoBatches(batches, writer.screen);
  // A frame opens with an absolute move, so that a cursor gone astray spoils one frame at most.
  cursor.row = cursor.column = UNKNOWN;
  // The colours left over from the last frame come free, so they go first.
  const inPen = findBatch(batches, pen.bg, strokeOf(pen.flags, pen.fg));
  const underPen = findBatch(batches, pen.bg, BLANK);
  if (inPen !== NONE) writeStrokes(writer, inPen);
  if (underPen !== NONE) writeBackground(writer, underPen, inPen);
  for (let i = batches.backgroundCount - 1; i >= 0; i--) {
    const blanks = batches.backgrounds[i] ?? 0;
    if (blanks !== underPen) writeBackground(writer, blanks, inPen);
  }
}

function writeBackground(writer: Writer, blanks: number, written: number): void {
  const { nextBatch } = writer.batches;
  for (let batch = nextBatch[blanks] ?? NONE; batch !== NONE; batch = nextBatch[batch] ?? NONE) {
    if (batch !== written) writeStrokes(writer, batch);
  }
  writeBlanks(writer, blanks);
}

function writeStrokes(writer: Writer, batch: number): void {
  const { screen, batches, pen, cursor } = writer;
  const first = batches.firstCell[batch] ?? 0;
  const flags = (screen.glyph[first] ?? 0) & (BOLD | REVERSE);
  setPen(writer.out, pen, screen.fg[first] ?? 0, screen.bg[first] ?? 0, flags);
  for (let cell = first; cell !== NONE; cell = batches.nextCell[cell] ?? NONE) {
    const row = (cell / screen.columns) | 0;
    const column = cell - row * screen.columns;
    // What moves leaves a blank beside it, which costs one byte now and a cursor move later.
    const lead = column > 0 && isStaleBlank(writer, cell - 1) ? 1 : 0;
    reach(writer, column - lead, row);
    if (lead === 1) putCell(writer, cell - 1);
    putCell(writer, cell);
    if (cursor.column !== UNKNOWN && isStaleBlank(writer, cell + 1)) putCell(writer, cell + 1);
  }
}

function writeBlanks(writer: Writer, batch: number): void {
  const { screen, batches, pen } = writer;
  const bg = batches.bg[batch] ?? DEFAULT_COLOR;
  let cell = batches.firstCell[batch] ?? NONE;
  for (; cell !== NONE; cell = batches.nextCell[cell] ?? NONE) {
    if (screen.stale[cell] === 0) continue;
    setPen(writer.out, pen, pen.fg, bg, pen.flags & ~REVERSE);
    const row = (cell / screen.columns) | 0;
    reach(writer, cell - row * screen.columns, row);
    // Not every terminal erases in the current background (GNU screen does not).
    if (bg !== DEFAULT_COLOR || !eraseRun(writer, cell)) putCell(writer, cell);
  }
}

/** Erases the blanks from the cursor, which is at `start`, if that beats writing spaces. */
function eraseRun({ screen, out, cursor }: Writer, start: number): boolean {
  const lineEnd = start - cursor.column + screen.columns;
  let end = start;
  let staleCount = 0;
  for (; end < lineEnd && screen.stroke[end] === BLANK && screen.bg[end] === DEFAULT_COLOR; end++) {
    staleCount += screen.stale[end] ?? 0;
    // A lone blank is the common case, and is not worth a search to the end of the line.
    if (staleCount === 1 && end - start > MAX_BRIDGE) return false;
  }
  if (end === lineEnd && staleCount > MAX_BRIDGE) putCounted(out, 1, ERASE_TO_LINE_END);
  else if (staleCount >= MIN_ERASE) putCounted(out, end - start, ERASE_CELLS);
  else return false;
  screen.stale.fill(0, start, end);
  return true;
}

/** Gets the cursor to a cell: across a short gap by writing it again, otherwise by a move. */
function reach(writer: Writer, column: number, row: number): void {
  const { cursor } = writer;
  const gap = column - cursor.column;
  if (row === cursor.row && cursor.column !== UNKNOWN && gap >= 0 && gap <= MAX_BRIDGE) {
    const target = row * writer.screen.columns + column;
    let cell = target - gap;
    while (cell < target && isBlankInPen(writer, cell)) cell++;
    if (cell === target) {
      for (cell = target - gap; cell < target; cell++) putCell(writer, cell);
      return;
    }
  }
  moveCursor(writer.out, cursor, column, row);
}

function isBlankInPen({ screen, pen }: Writer, cell: number): boolean {
  return screen.stroke[cell] === BLANK && screen.bg[cell] === pen.bg && !(pen.flags & REVERSE);
}

function isStaleBlank(writer: Writer, cell: number): boolean {
  return writer.screen.stale[cell] === 1 && isBlankInPen(writer, cell);
}

function putCell({ screen, out, cursor }: Writer, cell: number): void {
  putUtf8(out, (screen.glyph[cell] ?? SPACE) & CODE_POINT_MASK);
  screen.stale[cell] = 0;
  // Terminals disagree on where the cursor is once the last column is written.
  if (++cursor.column === screen.columns) cursor.column = UNKNOWN;
}

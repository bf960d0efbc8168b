import {
  CODE_POINT_MASK,
  REVERSE,
  SPACE,
  STRIKE,
  STYLE_FLAGS,
} from '@void-gladiator/renderer-cells';
import { DEFAULT_COLOR } from './ansi-cells.ts';
import { putCsiWithCount, putUtf8, type ByteOutput } from './byte-output.ts';
import {
  createColorBatches,
  findBatch,
  NO_INDEX,
  sortIntoBatches,
  type ColorBatches,
} from './color-batches.ts';
import { BLANK_FOREGROUND_KEY, packForegroundKey, type ScreenDiffState } from './diff.ts';
import { moveCursor, UNKNOWN_POSITION, type TerminalCursor } from './move-cursor.ts';
import { createTextAttributes, setTextAttributes, type TextAttributes } from './text-attributes.ts';

const ERASE_TO_LINE_END = 0x4b;
const ERASE_CELLS = 0x58;

/** A gap of more cells than this takes fewer bytes to skip with a cursor move than to overwrite. */
const MAX_OVERWRITTEN_GAP = 3;
/** Fewer blanks than this take fewer bytes as spaces, because erasing does not move the cursor. */
const MIN_ERASED_CELLS = 8;
/**
 * The output bytes reserved for each cell: enough for a cursor move, two truecolor codes, the
 * style flags and the longest cluster.
 */
const MAX_BYTES_PER_CELL = 107;
const MAX_FRAMING_BYTES = 64;
const FLAGS_THAT_SHOW_ON_BLANKS = REVERSE | STRIKE;

/** The terminal's known state, and the scratch space for updating it. */
export interface ChangeWriterState {
  readonly screen: ScreenDiffState;
  readonly batches: ColorBatches;
  readonly out: ByteOutput;
  readonly attributes: TextAttributes;
  readonly cursor: TerminalCursor;
}

export function createChangeWriterState(screen: ScreenDiffState): ChangeWriterState {
  const cellCount = screen.glyph.length;
  return {
    screen,
    batches: createColorBatches(cellCount),
    out: { bytes: new Uint8Array(cellCount * MAX_BYTES_PER_CELL + MAX_FRAMING_BYTES), length: 0 },
    attributes: createTextAttributes(),
    cursor: { column: UNKNOWN_POSITION, row: UNKNOWN_POSITION },
  };
}

/**
 * Writes the screen's changed cells, one colour at a time. Blanks come last, because most of them
 * get written along with a neighbouring glyph.
 */
export function writeChanges(writer: ChangeWriterState): void {
  const { batches, cursor, attributes } = writer;
  sortIntoBatches(batches, writer.screen);
  // Each frame starts with an absolute move, so that a misplaced cursor spoils at most one frame.
  cursor.row = cursor.column = UNKNOWN_POSITION;
  // The colours still set from the last frame need no escape sequence, so their cells go first.
  const currentColorsBatch = findBatch(
    batches,
    attributes.bg,
    packForegroundKey(attributes.flags, attributes.fg),
  );
  const currentBackgroundBatch = findBatch(batches, attributes.bg, BLANK_FOREGROUND_KEY);
  if (currentColorsBatch !== NO_INDEX) writeGlyphs(writer, currentColorsBatch);
  if (currentBackgroundBatch !== NO_INDEX)
    writeBackground(writer, currentBackgroundBatch, currentColorsBatch);
  for (let i = batches.backgroundCount - 1; i >= 0; i--) {
    const blanks = batches.backgrounds[i] ?? 0;
    if (blanks !== currentBackgroundBatch) writeBackground(writer, blanks, currentColorsBatch);
  }
}

function writeBackground(writer: ChangeWriterState, blanks: number, written: number): void {
  const { nextBatch } = writer.batches;
  for (
    let batch = nextBatch[blanks] ?? NO_INDEX;
    batch !== NO_INDEX;
    batch = nextBatch[batch] ?? NO_INDEX
  ) {
    if (batch !== written) writeGlyphs(writer, batch);
  }
  writeBlanks(writer, blanks);
}

function writeGlyphs(writer: ChangeWriterState, batch: number): void {
  const { screen, batches, attributes, cursor } = writer;
  const first = batches.firstCell[batch] ?? 0;
  const flags = (screen.glyph[first] ?? 0) & STYLE_FLAGS;
  setTextAttributes(writer.out, attributes, screen.fg[first] ?? 0, screen.bg[first] ?? 0, flags);
  for (let cell = first; cell !== NO_INDEX; cell = batches.nextCell[cell] ?? NO_INDEX) {
    const row = (cell / screen.columns) | 0;
    const column = cell - row * screen.columns;
    // A moving glyph leaves a blank beside it. Writing that blank here takes one byte, whereas
    // writing it later would take a cursor move.
    const leadingBlanks = column > 0 && isDirtyBlank(writer, cell - 1) ? 1 : 0;
    moveToCell(writer, column - leadingBlanks, row);
    if (leadingBlanks === 1) putCell(writer, cell - 1);
    putCell(writer, cell);
    if (cursor.column !== UNKNOWN_POSITION && isDirtyBlank(writer, cell + 1))
      putCell(writer, cell + 1);
  }
}

function writeBlanks(writer: ChangeWriterState, batch: number): void {
  const { screen, batches, attributes } = writer;
  const bg = batches.bg[batch] ?? DEFAULT_COLOR;
  let cell = batches.firstCell[batch] ?? NO_INDEX;
  for (; cell !== NO_INDEX; cell = batches.nextCell[cell] ?? NO_INDEX) {
    if (screen.dirty[cell] === 0) continue;
    setTextAttributes(
      writer.out,
      attributes,
      attributes.fg,
      bg,
      attributes.flags & ~FLAGS_THAT_SHOW_ON_BLANKS,
    );
    const row = (cell / screen.columns) | 0;
    moveToCell(writer, cell - row * screen.columns, row);
    // Only the default background is erased, because some terminals, such as GNU screen, ignore the
    // current background when erasing.
    if (bg !== DEFAULT_COLOR || !eraseRun(writer, cell)) putCell(writer, cell);
  }
}

/**
 * Erases the run of blanks at the cursor, which is at `start`, if that takes fewer bytes than
 * spaces. Returns whether it did.
 */
function eraseRun({ screen, out, cursor }: ChangeWriterState, start: number): boolean {
  const lineEnd = start - cursor.column + screen.columns;
  let end = start;
  let dirtyCount = 0;
  for (
    ;
    end < lineEnd && screen.fgKey[end] === BLANK_FOREGROUND_KEY && screen.bg[end] === DEFAULT_COLOR;
    end++
  ) {
    dirtyCount += screen.dirty[end] ?? 0;
    // A single changed blank is the common case, so stop early instead of scanning the whole line.
    if (dirtyCount === 1 && end - start > MAX_OVERWRITTEN_GAP) return false;
  }
  if (end === lineEnd && dirtyCount > MAX_OVERWRITTEN_GAP)
    putCsiWithCount(out, 1, ERASE_TO_LINE_END);
  else if (dirtyCount >= MIN_ERASED_CELLS) putCsiWithCount(out, end - start, ERASE_CELLS);
  else return false;
  screen.dirty.fill(0, start, end);
  return true;
}

/** Moves the cursor to a cell, by overwriting a short gap of blanks if possible. */
function moveToCell(writer: ChangeWriterState, column: number, row: number): void {
  const { cursor } = writer;
  const gap = column - cursor.column;
  if (
    row === cursor.row &&
    cursor.column !== UNKNOWN_POSITION &&
    gap >= 0 &&
    gap <= MAX_OVERWRITTEN_GAP
  ) {
    const target = row * writer.screen.columns + column;
    let cell = target - gap;
    while (cell < target && isBlankInCurrentColors(writer, cell)) cell++;
    if (cell === target) {
      for (cell = target - gap; cell < target; cell++) putCell(writer, cell);
      return;
    }
  }
  moveCursor(writer.out, cursor, column, row);
}

function isBlankInCurrentColors({ screen, attributes }: ChangeWriterState, cell: number): boolean {
  return (
    screen.fgKey[cell] === BLANK_FOREGROUND_KEY &&
    screen.bg[cell] === attributes.bg &&
    !(attributes.flags & FLAGS_THAT_SHOW_ON_BLANKS)
  );
}

function isDirtyBlank(writer: ChangeWriterState, cell: number): boolean {
  return writer.screen.dirty[cell] === 1 && isBlankInCurrentColors(writer, cell);
}

function putCell({ screen, out, cursor }: ChangeWriterState, cell: number): void {
  putUtf8(out, (screen.glyph[cell] ?? SPACE) & CODE_POINT_MASK);
  screen.dirty[cell] = 0;
  // Terminals differ on where the cursor is after the last column is written.
  if (++cursor.column === screen.columns) cursor.column = UNKNOWN_POSITION;
}

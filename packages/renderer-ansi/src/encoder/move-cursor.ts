import {
  csiWithCountLength,
  digitCount,
  putByte,
  putCsi,
  putCsiWithCount,
  putNumber,
  type ByteOutput,
} from './byte-output.ts';

export const UNKNOWN_POSITION = -1;

const BACKSPACE = 0x08;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const ESC = 0x1b;
const SEMICOLON = 0x3b;
const UP = 0x41;
const DOWN = 0x42;
const RIGHT = 0x43;
const LEFT = 0x44;
/** `ESC D` (index) moves the cursor down one row in the same column. */
const INDEX = 0x44;
const TO_COLUMN = 0x47;
const TO_CELL = 0x48;

/** The terminal's cursor position, counted from 0. Either coordinate may be `UNKNOWN_POSITION`. */
export interface TerminalCursor {
  column: number;
  row: number;
}

/**
 * Moves the cursor by whichever takes the fewest bytes: an absolute move, relative moves, or line
 * feeds.
 */
export function moveCursor(
  out: ByteOutput,
  cursor: TerminalCursor,
  column: number,
  row: number,
): void {
  const down = row - cursor.row;
  if (cursor.row === UNKNOWN_POSITION) {
    putAbsoluteMove(out, column, row);
  } else if (down === 0) {
    putHorizontalMove(out, cursor.column, column);
  } else {
    const absoluteBytes = 3 + digitCount(row + 1) + (column > 0 ? 1 + digitCount(column + 1) : 0);
    const relativeBytes = verticalLength(down) + horizontalLength(cursor.column, column);
    const lineFeedBytes = down > 0 ? down + horizontalLength(0, column) : absoluteBytes;
    if (absoluteBytes <= relativeBytes && absoluteBytes <= lineFeedBytes) {
      putAbsoluteMove(out, column, row);
    } else if (relativeBytes <= lineFeedBytes) {
      putVerticalMove(out, down);
      putHorizontalMove(out, cursor.column, column);
    } else {
      // The terminal driver turns each LF into CR LF, even in raw mode.
      for (let i = 0; i < down; i++) putByte(out, LINE_FEED);
      putHorizontalMove(out, 0, column);
    }
  }
  cursor.column = column;
  cursor.row = row;
}

function putAbsoluteMove(out: ByteOutput, column: number, row: number): void {
  putCsi(out);
  if (row > 0 || column > 0) putNumber(out, row + 1);
  if (column > 0) {
    putByte(out, SEMICOLON);
    putNumber(out, column + 1);
  }
  putByte(out, TO_CELL);
}

function verticalLength(down: number): number {
  return down === 1 ? 2 : csiWithCountLength(Math.abs(down));
}

function putVerticalMove(out: ByteOutput, down: number): void {
  if (down !== 1) return putCsiWithCount(out, Math.abs(down), down > 0 ? DOWN : UP);
  putByte(out, ESC);
  putByte(out, INDEX);
}

function horizontalLength(from: number, to: number): number {
  if (to === from) return 0;
  if (to === 0) return 1;
  if (from === UNKNOWN_POSITION) return csiWithCountLength(to + 1);
  if (to > from) return csiWithCountLength(to - from);
  return Math.min(from - to, csiWithCountLength(Math.min(from - to, to + 1)));
}

function putHorizontalMove(out: ByteOutput, from: number, to: number): void {
  if (to === from) return;
  const back = from - to;
  if (to === 0) putByte(out, CARRIAGE_RETURN);
  else if (from === UNKNOWN_POSITION) putCsiWithCount(out, to + 1, TO_COLUMN);
  else if (back < 0) putCsiWithCount(out, -back, RIGHT);
  else if (back < 4) for (let i = 0; i < back; i++) putByte(out, BACKSPACE);
  else if (back <= to) putCsiWithCount(out, back, LEFT);
  else putCsiWithCount(out, to + 1, TO_COLUMN);
}

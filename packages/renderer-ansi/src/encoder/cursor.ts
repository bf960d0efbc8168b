import {
  countedLength,
  digitCount,
  type Output,
  putByte,
  putCounted,
  putCsi,
  putNumber,
} from './output.ts';

export const UNKNOWN = -1;

const BACKSPACE = 0x08;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const ESC = 0x1b;
const SEMICOLON = 0x3b;
const UP = 0x41;
const DOWN = 0x42;
const RIGHT = 0x43;
const LEFT = 0x44;
/** After a bare ESC: down one row, in the same column. */
const INDEX = 0x44;
const TO_COLUMN = 0x47;
const TO_CELL = 0x48;

/** Counted from 0. Either may be `UNKNOWN`. */
export interface Cursor {
  column: number;
  row: number;
}

/** Takes the shortest of three ways: straight to the cell, by steps, or by new lines. */
export function moveCursor(out: Output, cursor: Cursor, column: number, row: number): void {
  const down = row - cursor.row;
  if (cursor.row === UNKNOWN) {
    putJump(out, column, row);
  } else if (down === 0) {
    putAcross(out, cursor.column, column);
  } else {
    const byJump = 3 + digitCount(row + 1) + (column > 0 ? 1 + digitCount(column + 1) : 0);
    const bySteps = verticalLength(down) + acrossLength(cursor.column, column);
    const byLines = down > 0 ? down + acrossLength(0, column) : byJump;
    if (byJump <= bySteps && byJump <= byLines) {
      putJump(out, column, row);
    } else if (bySteps <= byLines) {
      putVertical(out, down);
      putAcross(out, cursor.column, column);
    } else {
      // The terminal driver turns each LF into CR LF, in raw mode too.
      for (let i = 0; i < down; i++) putByte(out, LINE_FEED);
      putAcross(out, 0, column);
    }
  }
  cursor.column = column;
  cursor.row = row;
}

function putJump(out: Output, column: number, row: number): void {
  putCsi(out);
  if (row > 0 || column > 0) putNumber(out, row + 1);
  if (column > 0) {
    putByte(out, SEMICOLON);
    putNumber(out, column + 1);
  }
  putByte(out, TO_CELL);
}

function verticalLength(down: number): number {
  return down === 1 ? 2 : countedLength(Math.abs(down));
}

function putVertical(out: Output, down: number): void {
  if (down !== 1) return putCounted(out, Math.abs(down), down > 0 ? DOWN : UP);
  putByte(out, ESC);
  putByte(out, INDEX);
}

function acrossLength(from: number, to: number): number {
  if (to === from) return 0;
  if (to === 0) return 1;
  if (from === UNKNOWN) return countedLength(to + 1);
  if (to > from) return countedLength(to - from);
  return Math.min(from - to, countedLength(Math.min(from - to, to + 1)));
}

function putAcross(out: Output, from: number, to: number): void {
  if (to === from) return;
  const back = from - to;
  if (to === 0) putByte(out, CARRIAGE_RETURN);
  else if (from === UNKNOWN) putCounted(out, to + 1, TO_COLUMN);
  else if (back < 0) putCounted(out, -back, RIGHT);
  else if (back < 4) for (let i = 0; i < back; i++) putByte(out, BACKSPACE);
  else if (back <= to) putCounted(out, back, LEFT);
  else putCounted(out, to + 1, TO_COLUMN);
}

import { BOLD, REVERSE } from '@void-gladiator/renderer-cells';
import { DEFAULT_COLOR, type AnsiColor, TRUECOLOR_FLAG } from './ansi-cells.ts';
import { type Output, putByte, putCsi, putNumber } from './output.ts';

const SEMICOLON = 0x3b;
const SGR_FINAL = 0x6d;
const FOREGROUND = 30;
const BACKGROUND = 40;

/** The terminal's current colours and flags. They last from one frame to the next. */
export interface Pen {
  fg: AnsiColor;
  bg: AnsiColor;
  flags: number;
}

export function createPen(): Pen {
  return { fg: DEFAULT_COLOR, bg: DEFAULT_COLOR, flags: 0 };
}

/** Sends what differs, in one sequence. */
export function setPen(out: Output, pen: Pen, fg: AnsiColor, bg: AnsiColor, flags: number): void {
  const toggled = flags ^ pen.flags;
  if (fg === pen.fg && bg === pen.bg && toggled === 0) return;
  putCsi(out);
  if (fg === DEFAULT_COLOR && bg === DEFAULT_COLOR && flags === 0) {
    putByte(out, SGR_FINAL);
  } else {
    if (toggled & BOLD) putParameter(out, flags & BOLD ? 1 : 22);
    if (toggled & REVERSE) putParameter(out, flags & REVERSE ? 7 : 27);
    if (fg !== pen.fg) putInk(out, fg, FOREGROUND);
    if (bg !== pen.bg) putInk(out, bg, BACKGROUND);
    out.bytes[out.length - 1] = SGR_FINAL;
  }
  pen.fg = fg;
  pen.bg = bg;
  pen.flags = flags;
}

function putInk(out: Output, ink: AnsiColor, layer: number): void {
  if (ink === DEFAULT_COLOR) return putParameter(out, layer + 9);
  if (ink < 8) return putParameter(out, layer + ink);
  if (ink < 16) return putParameter(out, layer + 60 + ink - 8);
  putParameter(out, layer + 8);
  if (ink < TRUECOLOR_FLAG) {
    putParameter(out, 5);
  } else {
    putParameter(out, 2);
    putParameter(out, (ink >> 16) & 0xff);
    putParameter(out, (ink >> 8) & 0xff);
  }
  putParameter(out, ink & 0xff);
}

function putParameter(out: Output, value: number): void {
  putNumber(out, value);
  putByte(out, SEMICOLON);
}

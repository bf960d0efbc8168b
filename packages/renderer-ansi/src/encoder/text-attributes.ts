import { BOLD, REVERSE, STRIKE } from '@void-gladiator/renderer-cells';
import { DEFAULT_COLOR, TRUECOLOR_FLAG, type AnsiColor } from './ansi-cells.ts';
import { putByte, putCsi, putNumber, type ByteOutput } from './byte-output.ts';

const SEMICOLON = 0x3b;
const SGR_FINAL = 0x6d;
const FOREGROUND = 30;
const BACKGROUND = 40;

/** The colours and flags that the terminal gives to new text. They persist between frames. */
export interface TextAttributes {
  fg: AnsiColor;
  bg: AnsiColor;
  flags: number;
}

export function createTextAttributes(): TextAttributes {
  return { fg: DEFAULT_COLOR, bg: DEFAULT_COLOR, flags: 0 };
}

/**
 * Writes one SGR (select graphic rendition) sequence for the attributes that differ from
 * `attributes`.
 */
export function setTextAttributes(
  out: ByteOutput,
  attributes: TextAttributes,
  fg: AnsiColor,
  bg: AnsiColor,
  flags: number,
): void {
  const toggled = flags ^ attributes.flags;
  if (fg === attributes.fg && bg === attributes.bg && toggled === 0) return;
  putCsi(out);
  if (fg === DEFAULT_COLOR && bg === DEFAULT_COLOR && flags === 0) {
    putByte(out, SGR_FINAL);
  } else {
    if (toggled & BOLD) putParameter(out, flags & BOLD ? 1 : 22);
    if (toggled & REVERSE) putParameter(out, flags & REVERSE ? 7 : 27);
    if (toggled & STRIKE) putParameter(out, flags & STRIKE ? 9 : 29);
    if (fg !== attributes.fg) putColor(out, fg, FOREGROUND);
    if (bg !== attributes.bg) putColor(out, bg, BACKGROUND);
    out.bytes[out.length - 1] = SGR_FINAL;
  }
  attributes.fg = fg;
  attributes.bg = bg;
  attributes.flags = flags;
}

function putColor(out: ByteOutput, color: AnsiColor, baseCode: number): void {
  if (color === DEFAULT_COLOR) return putParameter(out, baseCode + 9);
  if (color < 8) return putParameter(out, baseCode + color);
  if (color < 16) return putParameter(out, baseCode + 60 + color - 8);
  putParameter(out, baseCode + 8);
  if (color < TRUECOLOR_FLAG) {
    putParameter(out, 5);
  } else {
    putParameter(out, 2);
    putParameter(out, (color >> 16) & 0xff);
    putParameter(out, (color >> 8) & 0xff);
  }
  putParameter(out, color & 0xff);
}

function putParameter(out: ByteOutput, value: number): void {
  putNumber(out, value);
  putByte(out, SEMICOLON);
}

import { MIN_WINDOW } from '@void-gladiator/protocol';
import type { Canvas } from '../canvas/canvas.ts';
import { paintCentred, type Line } from './line.ts';
import { TONES } from './tones.ts';
import { wrappedLines } from './wrap.ts';

/** The fullest wording that fits, or else as much of the shortest as does. */
export function paintTooSmall(canvas: Canvas): void {
  const { columns, rows } = canvas;
  const needed = `${MIN_WINDOW.columns}×${MIN_WINDOW.rows}`;
  const found = `${columns}×${rows}`;
  const say = (text: string, style = TONES.plain): Line[] => wrappedLines(text, style, columns);

  const full = [
    ...say('The window is too small', TONES.gold),
    ...say(`It needs ${needed}, and is ${found}.`),
  ];
  const lines = full.length <= rows ? full : say(`Need ${needed}, not ${found}`);
  const top = Math.max(0, Math.floor((rows - lines.length) / 2));
  canvas.clear();
  lines.forEach((line, index) => paintCentred(canvas, top + index, line));
}

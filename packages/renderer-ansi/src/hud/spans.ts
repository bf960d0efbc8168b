import type { Rgb } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import type { Canvas, Style } from '../canvas/canvas.ts';
import { widthOf } from '../canvas/safe-text.ts';
import { THEME } from '../canvas/theme.ts';

/** A run of text in one style. A line of the HUD is a list of them. */
export type Span = Style & { text: string };

export const plain = (text: string, fg: Rgb = THEME.dim): Span => ({ text, fg });
export const bold = (text: string, fg: Rgb = THEME.strong): Span => ({ text, fg, bold: true });
export const chip = (text: string, bg: Rgb): Span => ({ text, fg: THEME.void, bg });

/** It is full only at a share of 1. */
export function meter(share: number, cells: number, color: Rgb): Span[] {
  const full = Math.floor(clamp(share, 0, 1) * cells);
  return [plain('▰'.repeat(full), color), plain('▱'.repeat(cells - full), THEME.frame)];
}

export const widthOfSpans = (spans: readonly Span[]): number =>
  spans.reduce((width, span) => width + widthOf(span.text), 0);

/** Returns the column after the last span. */
export const paintSpans = (
  canvas: Canvas,
  column: number,
  row: number,
  spans: readonly Span[],
): number => spans.reduce((next, span) => canvas.text(next, row, span.text, span), column);

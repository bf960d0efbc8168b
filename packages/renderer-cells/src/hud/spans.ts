// The spans that the HUD's lines are made of.
import type { Rgb } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { span, type Span } from '../screens/line.ts';

export const plain = (text: string, fg: Rgb = THEME.dim): Span => span(text, { fg });
export const bold = (text: string, fg: Rgb = THEME.strong): Span => span(text, { fg, bold: true });
export const chip = (text: string, bg: Rgb): Span => span(text, { fg: THEME.void, bg });

/** It is full only at a share of 1. */
export function meter(share: number, cells: number, color: Rgb): Span[] {
  const full = Math.floor(clamp(share, 0, 1) * cells);
  return [plain('▰'.repeat(full), color), plain('▱'.repeat(cells - full), THEME.frame)];
}

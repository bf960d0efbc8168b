// Builders for the styled text in the HUD.
import type { Rgb } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { THEME } from '../canvas/theme.ts';
import { styledSpan, type StyledSpan } from '../screens/styled-line.ts';

export const plainSpan = (text: string, fg: Rgb = THEME.dim): StyledSpan =>
  styledSpan(text, { fg });
export const boldSpan = (text: string, fg: Rgb = THEME.strong): StyledSpan =>
  styledSpan(text, { fg, bold: true });
/** Returns dark text on a coloured background. */
export const badgeSpan = (text: string, bg: Rgb): StyledSpan =>
  styledSpan(text, { fg: THEME.void, bg });

export const GAP = plainSpan('  ');

/** Returns a progress bar. It rounds down, so that it looks full only at a `share` of 1. */
export function meterSpans(share: number, cells: number, color: Rgb): StyledSpan[] {
  const full = Math.floor(clamp(share, 0, 1) * cells);
  return [plainSpan('▰'.repeat(full), color), plainSpan('▱'.repeat(cells - full), THEME.frame)];
}

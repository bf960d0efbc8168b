import type { TextTone } from '@void-gladiator/protocol';
import type { CellStyle } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';

/** The style of each tone that a screen can give its text. */
export const TONE_STYLES: Readonly<Record<TextTone, CellStyle>> = {
  plain: { fg: THEME.plain },
  dim: { fg: THEME.dim },
  strong: { fg: THEME.strong, bold: true },
  accent: { fg: THEME.accent, bold: true },
  gold: { fg: THEME.gold, bold: true },
  danger: { fg: THEME.danger, bold: true },
  fusion: { fg: THEME.champion, bold: true },
};

import type { Tone } from '@void-gladiator/protocol';
import type { Style } from '../canvas/canvas.ts';
import { THEME } from '../canvas/theme.ts';

export const TONES: Readonly<Record<Tone, Style>> = {
  plain: { fg: THEME.plain },
  dim: { fg: THEME.dim },
  strong: { fg: THEME.strong, bold: true },
  accent: { fg: THEME.accent, bold: true },
  gold: { fg: THEME.gold, bold: true },
  danger: { fg: THEME.danger, bold: true },
};

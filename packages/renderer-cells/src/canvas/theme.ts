import type { Rgb } from '@void-gladiator/protocol';
import { SIGNAL_COLORS } from '@void-gladiator/renderer-pixels';

/** The colours of menus and the HUD. The colours of things in the arena come from `Looks`. */
export const THEME = {
  /** The background of the whole window. */
  void: 0x07060d,
  panel: 0x12101f,
  /** The background of a selected item. */
  highlight: 0x14485a,
  frame: 0x575078,
  /** This colour is for empty bars and decoration, and is too dark for text. */
  faint: 0x3c3754,
  dim: 0x8781a3,
  plain: 0xc9c6dc,
  strong: SIGNAL_COLORS.white,
  accent: SIGNAL_COLORS.player,
  gold: 0xffd75a,
  danger: SIGNAL_COLORS.danger,
  champion: SIGNAL_COLORS.champion,
  good: SIGNAL_COLORS.good,
} as const satisfies Record<string, Rgb>;

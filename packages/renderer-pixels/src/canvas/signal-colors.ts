import type { Rgb } from '@void-gladiator/protocol';

/** The colours that mean the same in the arena, the HUD and the menus. */
export const SIGNAL_COLORS = {
  white: 0xffffff,
  player: 0x55e8ff,
  danger: 0xff4a55,
  champion: 0xee66ff,
  good: 0x86e87a,
} as const satisfies Record<string, Rgb>;

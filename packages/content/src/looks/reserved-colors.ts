import type { Rgb } from '@void-gladiator/protocol';

/** Colours that tell the player what a thing is. Nothing else in the arena may use them. */
export const RESERVED_COLORS = {
  player: 0x55e8ff,
  playerShot: 0xc4f6ff,
  enemyShot: 0xffaa2b,
  champion: 0xee66ff,
  hazard: 0xff4048,
} as const satisfies Record<string, Rgb>;

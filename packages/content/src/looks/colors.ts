import type { Rgb } from '@void-gladiator/protocol';

/** Colours that carry a meaning. Nothing else on the floor may borrow them. */
export const MEANING = {
  player: 0x55e8ff,
  playerShot: 0xc4f6ff,
  enemyShot: 0xffaa2b,
  champion: 0xee66ff,
  hazard: 0xff4048,
} as const satisfies Record<string, Rgb>;

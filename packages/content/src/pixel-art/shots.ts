import type { PixelArt } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from '../looks/reserved-colors.ts';

const palette = { o: RESERVED_COLORS.enemyShot, d: 0xd9731a, y: 0xffe9a8 };

/** The enemies' shots. Each is amber with a pale centre, which is the part that hits. */
// prettier-ignore
export const SHOT_SPRITES: PixelArt['shots'] = {
  orb: { palette, frames: [['.o.', 'oyo', '.o.'], ['.o.', 'oyo', '.d.']] },
  arrow: { palette, frames: [['.o.', 'oyo', '.o.'], ['.o.', 'yyy', '.o.']] },
  dart: { palette, frames: [['.o.', 'oyo', '.o.'], ['.d.', 'dyd', '.d.']] },
  mirror: { palette, frames: [['o.o', '.y.', 'o.o'], ['.o.', 'oyo', '.o.']] },
};

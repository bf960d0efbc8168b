import { RESERVED_COLORS } from '../looks/reserved-colors.ts';
import type { Trim } from '../types/feat.ts';

// These are all bright, and avoid the colours of enemy shots, hazards and bosses.
const CYAN = RESERVED_COLORS.player;
const WHITE = 0xffffff;
const SILVER = 0xaab8cc;
const YELLOW = 0xfff06a;
const LIME = 0xbaff50;
const GREEN = 0x50f096;
const BLUE = 0x6f9cff;
const VIOLET = 0xa690ff;
const PINK = 0xffc0d4;

/** The trim that a player has from the start. */
export const DEFAULT_TRIM = 'sky';

export const TRIMS: Readonly<Record<string, Trim>> = {
  sky: { name: 'Sky', colors: [CYAN, CYAN] },
  gold: { name: 'Gold', colors: [YELLOW, YELLOW] },
  marble: { name: 'Marble', colors: [WHITE, WHITE] },
  jade: { name: 'Jade', colors: [GREEN, GREEN] },
  lapis: { name: 'Lapis', colors: [BLUE, BLUE] },
  violet: { name: 'Violet', colors: [VIOLET, VIOLET] },
  rose: { name: 'Rose', colors: [PINK, PINK] },
  lime: { name: 'Lime', colors: [LIME, LIME] },
  steel: { name: 'Steel', colors: [SILVER, SILVER] },
  dawn: { name: 'Dawn', colors: [PINK, YELLOW] },
  dusk: { name: 'Dusk', colors: [VIOLET, PINK] },
  mirror: { name: 'Mirror', colors: [SILVER, CYAN] },
  moss: { name: 'Moss', colors: [GREEN, SILVER] },
  lightning: { name: 'Lightning', colors: [BLUE, YELLOW] },
  frost: { name: 'Frost', colors: [WHITE, CYAN] },
  banner: { name: 'Banner', colors: [BLUE, PINK] },
  opal: { name: 'Opal', colors: [CYAN, PINK] },
  electrum: { name: 'Electrum', colors: [YELLOW, SILVER] },
  meadow: { name: 'Meadow', colors: [GREEN, PINK] },
  pearl: { name: 'Pearl', colors: [WHITE, PINK] },
  senate: { name: 'Senate', colors: [WHITE, VIOLET] },
  laurel: { name: 'Laurel', colors: [GREEN, YELLOW] },
  imperial: { name: 'Imperial', colors: [VIOLET, YELLOW] },
  peacock: { name: 'Peacock', colors: [BLUE, GREEN] },
  glacier: { name: 'Glacier', colors: [WHITE, BLUE] },
  olive: { name: 'Olive', colors: [LIME, VIOLET] },
  slate: { name: 'Slate', colors: [SILVER, BLUE] },
  ivory: { name: 'Ivory', colors: [WHITE, YELLOW] },
  verdigris: { name: 'Verdigris', colors: [GREEN, CYAN] },
  chalk: { name: 'Chalk', colors: [WHITE, LIME] },
  brass: { name: 'Brass', colors: [YELLOW, WHITE] },
  tin: { name: 'Tin', colors: [SILVER, WHITE] },
  ink: { name: 'Ink', colors: [VIOLET, WHITE] },
  lagoon: { name: 'Lagoon', colors: [CYAN, BLUE] },
  mint: { name: 'Mint', colors: [GREEN, WHITE] },
  iris: { name: 'Iris', colors: [VIOLET, BLUE] },
  savanna: { name: 'Savanna', colors: [LIME, YELLOW] },
  standard: { name: 'Standard', colors: [YELLOW, BLUE] },
  salve: { name: 'Salve', colors: [PINK, GREEN] },
  tortoise: { name: 'Tortoise', colors: [SILVER, LIME] },
  gemini: { name: 'Gemini', colors: [CYAN, VIOLET] },
  garland: { name: 'Garland', colors: [LIME, PINK] },
  quadriga: { name: 'Quadriga', colors: [CYAN, YELLOW] },
  eagle: { name: 'Eagle', colors: [SILVER, VIOLET] },
};

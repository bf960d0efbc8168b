import type { Looks } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';

const { player, playerShot, champion } = RESERVED_COLORS;

/** The icons of pickups and cards. */
export const ICON_LOOKS: Looks['icons'] = {
  heart: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } },
  charge: { color: 0x7dffd4, glyph: { unicode: '★', ascii: '$' } },
  frenzy: { color: 0xffffff, glyph: { unicode: '»', ascii: '&' } },
  gun: { color: playerShot, glyph: { unicode: '†', ascii: '!' } },
  dash: { color: player, glyph: { unicode: '»', ascii: '>' } },
  special: { color: 0xffd75a, glyph: { unicode: '★', ascii: '*' } },
  body: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } },
  crowd: { color: 0x86e87a, glyph: { unicode: 'Ψ', ascii: 'Y' } },
  edict: { color: champion, glyph: { unicode: '§', ascii: 'S' } },
  laurel: { color: 0xffd75a, glyph: { unicode: 'Ω', ascii: 'V' } },
};

import type { Looks } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';
import { SCHOOL_COLORS } from './school-colors.ts';

const { player, playerShot, champion } = RESERVED_COLORS;
const { storm, flame, blade, wind, shield, crowd } = SCHOOL_COLORS;

/** The icons of pickups and cards, and the mark of each school. */
export const ICON_LOOKS: Looks['icons'] = {
  heart: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } },
  charge: { color: 0x7dffd4, glyph: { unicode: '★', ascii: '$' } },
  frenzy: { color: 0xffffff, glyph: { unicode: '»', ascii: '&' } },
  gun: { color: playerShot, glyph: { unicode: '¬', ascii: '!' } },
  dash: { color: player, glyph: { unicode: '»', ascii: '>' } },
  special: { color: 0xffd75a, glyph: { unicode: '☼', ascii: '%' } },
  body: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } },
  timer: { color: playerShot, glyph: { unicode: '↻', ascii: 'T' } },
  kill: { color: playerShot, glyph: { unicode: '×', ascii: 'x' } },
  parry: { color: player, glyph: { unicode: ')', ascii: ')' } },
  ally: { color: player, glyph: { unicode: '♞', ascii: 'd' } },
  favour: { color: 0xffd75a, glyph: { unicode: '♪', ascii: 'f' } },
  // Coins are silver, because gold would look like an enemy's shot.
  coin: { color: 0xe6fff2, glyph: { unicode: '¢', ascii: 'c' }, minor: true },
  storm: { color: storm, glyph: { unicode: 'ϟ', ascii: 'Z' } },
  flame: { color: flame, glyph: { unicode: '▲', ascii: '^' } },
  blade: { color: blade, glyph: { unicode: '†', ascii: 't' } },
  wind: { color: wind, glyph: { unicode: '≈', ascii: '~' } },
  shield: { color: shield, glyph: { unicode: '∩', ascii: 'n' } },
  crowd: { color: crowd, glyph: { unicode: 'Ψ', ascii: 'Y' } },
  edict: { color: champion, glyph: { unicode: '§', ascii: 'S' } },
  laurel: { color: 0xffd75a, glyph: { unicode: 'Ω', ascii: 'V' } },
};

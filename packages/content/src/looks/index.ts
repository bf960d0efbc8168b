import type { Looks } from '@void-gladiator/protocol';
import { ACTORS } from './actors.ts';
import { MEANING } from './colors.ts';

const { player, playerShot, enemyShot, hazard } = MEANING;

export const LOOKS: Looks = {
  actors: ACTORS,
  shots: {
    bolt: { color: playerShot, glyphs: { unicode: '━╲┃╱', ascii: '-\\|/' }, trail: 4 },
    shard: { color: playerShot, glyphs: { unicode: '•', ascii: "'" }, trail: 2 },
    reflected: { color: player, glyphs: { unicode: '◇', ascii: '"' }, trail: 5 },
    blade: { color: playerShot, glyphs: { unicode: '†', ascii: 't' }, trail: 0 },
    orb: { color: enemyShot, glyphs: { unicode: '●', ascii: 'O' }, trail: 0 },
    arrow: { color: enemyShot, glyphs: { unicode: '◆', ascii: '*' }, trail: 5 },
    dart: { color: enemyShot, glyphs: { unicode: '■', ascii: 'o' }, trail: 2.5 },
  },
  zones: {
    sight: { color: hazard, style: 'sight' },
    lane: { color: hazard, style: 'lane' },
    stone: { color: hazard, style: 'strike' },
    flames: { color: hazard, style: 'fire' },
    lance: { color: player, style: 'beam' },
    ember: { color: player, style: 'fire' },
    blast: { color: player, style: 'blast' },
  },
  icons: {
    heart: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } },
    charge: { color: 0x7dffd4, glyph: { unicode: '★', ascii: '$' } },
    frenzy: { color: 0xffffff, glyph: { unicode: '»', ascii: '&' } },
    gun: { color: playerShot, glyph: { unicode: '†', ascii: '!' } },
    dash: { color: player, glyph: { unicode: '»', ascii: '>' } },
    special: { color: 0xffd75a, glyph: { unicode: '★', ascii: '*' } },
    body: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } },
    crowd: { color: 0x86e87a, glyph: { unicode: 'Ψ', ascii: 'Y' } },
  },
  floors: {
    sand: { ground: 0x0d0c18, grain: 0x2c2942, wall: 0x4d476c },
  },
};

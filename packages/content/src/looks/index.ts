import type { Looks } from '@void-gladiator/protocol';
import { ACT_ONE_LOOKS } from './act-one.ts';
import { ACT_THREE_LOOKS } from './act-three.ts';
import { ACT_TWO_LOOKS, NET_GREEN } from './act-two.ts';
import { BOSS_LOOKS } from './bosses.ts';
import { MEANING } from './colors.ts';
import { ELITE_LOOKS } from './elites.ts';
import { GLADIATOR_LOOKS } from './gladiators.ts';

const { player, playerShot, enemyShot, champion, hazard } = MEANING;

export const LOOKS: Looks = {
  actors: {
    ...GLADIATOR_LOOKS,
    ...ACT_ONE_LOOKS,
    ...ACT_TWO_LOOKS,
    ...ACT_THREE_LOOKS,
    ...ELITE_LOOKS,
    ...BOSS_LOOKS,
  },
  shots: {
    bolt: { color: playerShot, glyphs: { unicode: '━╲┃╱', ascii: '-\\|/' }, trail: 4 },
    pellet: { color: playerShot, glyphs: { unicode: '∙', ascii: ',' }, trail: 1.5 },
    trident: { color: playerShot, glyphs: { unicode: 'Ψ', ascii: 'E' }, trail: 6 },
    needle: { color: playerShot, glyphs: { unicode: '─╲│╱', ascii: '-\\|/' }, trail: 0 },
    seeker: { color: player, glyphs: { unicode: '¤', ascii: '`' }, trail: 4 },
    shard: { color: playerShot, glyphs: { unicode: '•', ascii: "'" }, trail: 2 },
    reflected: { color: player, glyphs: { unicode: '◇', ascii: '"' }, trail: 5 },
    blade: { color: playerShot, glyphs: { unicode: '†', ascii: 't' }, trail: 0 },
    orb: { color: enemyShot, glyphs: { unicode: '●', ascii: 'O' }, trail: 0 },
    arrow: { color: enemyShot, glyphs: { unicode: '◆', ascii: '*' }, trail: 5 },
    dart: { color: enemyShot, glyphs: { unicode: '■', ascii: 'o' }, trail: 2.5 },
    mirror: { color: enemyShot, glyphs: { unicode: '◈', ascii: '0' }, trail: 4 },
  },
  zones: {
    sight: { color: hazard, style: 'sight' },
    lane: { color: hazard, style: 'lane' },
    stone: { color: hazard, style: 'strike' },
    flames: { color: hazard, style: 'fire' },
    eruption: { color: hazard, style: 'fire' },
    burst: { color: hazard, style: 'strike' },
    ray: { color: hazard, style: 'beam' },
    blink: { color: hazard, style: 'target' },
    web: { color: NET_GREEN, style: 'web' },
    net: { color: player, style: 'web' },
    snare: { color: player, style: 'web' },
    glare: { color: player, style: 'beam' },
    ram: { color: player, style: 'blast' },
    shockwave: { color: player, style: 'blast' },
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
    edict: { color: champion, glyph: { unicode: '§', ascii: 'S' } },
    laurel: { color: 0xffd75a, glyph: { unicode: 'Ω', ascii: 'V' } },
  },
  floors: {
    sand: { ground: 0x0d0c18, grain: 0x2c2942, wall: 0x4d476c },
    pillars: { ground: 0x08121a, grain: 0x213744, wall: 0x46657a },
    vents: { ground: 0x140d0c, grain: 0x3a2b27, wall: 0x6e564c },
  },
};

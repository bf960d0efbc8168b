import type { Looks } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';

const { player, playerShot, enemyShot } = RESERVED_COLORS;

export const SHOT_LOOKS: Looks['shots'] = {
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
};

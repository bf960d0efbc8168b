import type { Looks } from '@void-gladiator/protocol';
import { RESERVED_COLORS } from './reserved-colors.ts';
import { SCHOOL_COLORS } from './school-colors.ts';

const { player, playerShot, enemyShot } = RESERVED_COLORS;
const { storm, flame, blade, wind, shield, crowd } = SCHOOL_COLORS;

const LINES = { unicode: '━╲┃╱', ascii: '-\\|/' };

// prettier-ignore
export const SHOT_LOOKS: Looks['shots'] = {
  bolt: { color: playerShot, glyphs: LINES, trail: 4, style: 'streak' },
  pellet: { color: playerShot, glyphs: { unicode: '∙', ascii: ',' }, trail: 1.5, style: 'streak' },
  trident: { color: playerShot, glyphs: { unicode: 'Ψ', ascii: 'E' }, trail: 6, style: 'streak' },
  needle: { color: playerShot, glyphs: { unicode: '─╲│╱', ascii: '-\\|/' }, trail: 0, style: 'streak' },
  seeker: { color: player, glyphs: { unicode: '¤', ascii: '`' }, trail: 4, style: 'streak' },
  shard: { color: playerShot, glyphs: { unicode: '•', ascii: "'" }, trail: 2, style: 'streak' },
  reflected: { color: player, glyphs: { unicode: '◇', ascii: '"' }, trail: 5, style: 'streak' },
  blade: { color: playerShot, glyphs: { unicode: '†', ascii: 't' }, trail: 0, style: 'streak' },
  slash: { color: playerShot, glyphs: LINES, trail: 3, style: 'crescent' },
  claw: { color: player, glyphs: { unicode: '≡', ascii: '=' }, trail: 1.5, style: 'crescent' },
  'storm-shot': { color: storm, glyphs: { unicode: 'ϟ', ascii: 'Z' }, trail: 8, style: 'zigzag' },
  'ball-lightning': { color: storm, glyphs: { unicode: '☼', ascii: 'Z' }, trail: 0, style: 'ball' },
  'blue-fire': { color: flame, glyphs: { unicode: '▲', ascii: '^' }, trail: 5, style: 'flame' },
  sword: { color: blade, glyphs: LINES, trail: 4, style: 'sword' },
  'wheel-sword': { color: blade, glyphs: LINES, trail: 5, style: 'spoke' },
  chakram: { color: blade, glyphs: { unicode: '¤', ascii: 'x' }, trail: 3, style: 'disc' },
  'great-blade': { color: blade, glyphs: { unicode: '╳', ascii: 'X' }, trail: 0, style: 'disc' },
  'wind-shot': { color: wind, glyphs: { unicode: '≈', ascii: '~' }, trail: 8, style: 'ripple' },
  gust: { color: wind, glyphs: { unicode: '≈', ascii: '~' }, trail: 5, style: 'crescent' },
  discus: { color: shield, glyphs: { unicode: 'Θ', ascii: 'D' }, trail: 4, style: 'disc' },
  gathered: { color: shield, glyphs: { unicode: '▼', ascii: 'V' }, trail: 0, style: 'ball' },
  'coin-shot': { color: crowd, glyphs: { unicode: '¢', ascii: 'c' }, trail: 4, style: 'streak' },
  dagger: { color: blade, glyphs: LINES, trail: 2.5, style: 'sword' },
  'light-shot': { color: shield, glyphs: { unicode: '◇', ascii: '"' }, trail: 2, style: 'crescent' },
  javelin: { color: crowd, glyphs: LINES, trail: 4, style: 'javelin' },
  orb: { color: enemyShot, glyphs: { unicode: '●', ascii: 'O' }, trail: 0 },
  arrow: { color: enemyShot, glyphs: { unicode: '◆', ascii: '*' }, trail: 5 },
  dart: { color: enemyShot, glyphs: { unicode: '■', ascii: 'o' }, trail: 2.5 },
  mirror: { color: enemyShot, glyphs: { unicode: '◈', ascii: '0' }, trail: 4 },
};

import type { Looks } from '@void-gladiator/protocol';

export const TEST_KEY_LABELS = {
  up: 'W',
  left: 'A',
  down: 'S',
  right: 'D',
  dash: 'K',
  special: 'J',
  fire: 'Space',
  pause: 'P',
  stop: 'X',
  mute: 'M',
  quit: 'Q',
};

export const aDisplay = (changes = {}) => ({
  columns: 80,
  rows: 24,
  colors: 'truecolor',
  glyphs: 'unicode',
  keys: TEST_KEY_LABELS,
  palette: 'standard',
  motion: 'full',
  effects: 'full',
  ...changes,
});

const both = (glyphs) => ({ unicode: glyphs, ascii: glyphs });
const actor = (color, small, large) => ({
  color,
  small: both(small),
  large: both(large),
  core: '@',
  turns: true,
  glow: 6,
});
export const ZONE_STYLES = [
  'sight',
  'lane',
  'strike',
  'fire',
  'beam',
  'blast',
  'web',
  'target',
  'pull',
] as const;

/** The tests have their own looks, because the renderer may not import the content package. */
export const TEST_LOOKS: Looks = {
  actors: {
    hero: actor(0x55e8ff, ['(@)'], ['/^\\', '(@)', '\\_/']),
    tyrant: actor(0xee66ff, ['###'], ['#####']),
    hound: actor(0xe8d8d0, ['=W>'], ['==WW>']),
  },
  shots: { orb: { color: 0xffaa2b, glyphs: { unicode: '●', ascii: 'O' }, trail: 0 } },
  zones: Object.fromEntries(ZONE_STYLES.map((style) => [style, { color: 0xff4048, style }])),
  icons: { heart: { color: 0xff7d9e, glyph: { unicode: '♥', ascii: '+' } } },
  floors: {},
};

export const aPlayer = (changes = {}) => ({
  id: 1,
  look: 'hero',
  x: 20,
  y: 20,
  radius: 1,
  facing: 0,
  speed: 0.6,
  health: 4,
  maxHealth: 5,
  stance: 'standing',
  dashes: 1,
  maxDashes: 1,
  special: 0.5,
  specialName: 'Lance',
  aim: null,
  frenzied: false,
  slowed: false,
  build: [],
  offer: null,
  ...changes,
});
export const anEnemy = (changes = {}) => ({
  id: 2,
  look: 'hound',
  x: 50,
  y: 10,
  radius: 1.5,
  facing: 0,
  health: 1,
  rank: 'common',
  pose: 'normal',
  burning: false,
  shielded: false,
  wardedBy: null,
  partOf: null,
  ...changes,
});
export const aShot = (changes = {}) => ({
  id: 3,
  look: 'orb',
  x: 40,
  y: 30,
  vx: 1,
  vy: 0,
  radius: 0.6,
  hostile: true,
  ...changes,
});
export const aZone = (changes = {}) => ({
  id: 4,
  look: 'strike',
  x: 60,
  y: 28,
  facing: 0,
  length: 0,
  radius: 5,
  stage: 'warning',
  progress: 0.5,
  hostile: true,
  slows: false,
  spin: 0,
  ...changes,
});
export const aHud = (changes = {}) => ({
  wave: 3,
  act: 'Act I · The Sand',
  score: 12450,
  favour: 1,
  favourFill: 0.5,
  message: '',
  banner: null,
  champion: null,
  edicts: [],
  secondsLeft: null,
  ...changes,
});
export const aView = (changes = {}) => ({
  tick: 100,
  phase: 'fight',
  hud: aHud(),
  floor: 'sand',
  fixtures: [],
  sight: null,
  stilled: false,
  players: [aPlayer()],
  enemies: [],
  shots: [],
  zones: [],
  pickups: [],
  markers: [],
  events: [],
  ...changes,
});
export const aFrame = (view, showing = 'live') => ({
  arena: { view, localPlayer: 0, showing },
  screen: null,
});
export const aGhost = (changes = {}, figure = {}) => ({
  name: 'Ada',
  figure: { look: 'hero', x: 60, y: 20, facing: 0, pose: 'standing', opacity: 1, ...figure },
  scoreGap: 1240,
  status: 'fighting',
  hasOtherRules: false,
  isSlowed: false,
  ...changes,
});

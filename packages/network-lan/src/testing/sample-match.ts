// Test data for a made-up match. Its View changes on every tick, as things move, appear and vanish.

export const createSampleOptions = ({ difficulty, seats }) => ({
  mode: 'campaign',
  seed: 'sample',
  difficulty,
  gladiators: seats.map(({ gladiator }) => gladiator),
  names: seats.map(({ name }) => name),
  firstWave: 1,
});

export const SAMPLE_SUMMARY = {
  outcome: 'fell',
  score: 120,
  wave: 2,
  ticks: 900,
  kills: 9,
  parries: 1,
  killedBy: 'a Hound',
  build: [],
  favourChart: [1, 2],
  met: ['hound'],
};

export const SAMPLE_MOVEMENT = {
  x: 10,
  y: 20,
  facing: 0,
  held: ['up'],
  tapped: [],
  aim: null,
  dashTicks: 0,
  dashRechargeTicks: 0,
  dashBufferTicks: 0,
  hitStopTicks: 0,
  canAct: true,
  stats: { unitsPerSecond: 20, dashDistance: 11, dashes: 1, dashCooldownTicks: 33 },
  hazards: [],
  carriedShotIds: [],
};

export const createSampleEnding = ({ seats }) => ({
  summary: SAMPLE_SUMMARY,
  tallies: seats.map((_, seat) => ({ kills: seat, parries: 1, damage: 40, revivals: 0 })),
  replay: null,
});

const createPlayer = (tick, id) => ({
  id,
  look: 'sword',
  x: (tick * 0.37 + id * 9) % 70,
  y: (tick * tick * 0.011) % 40,
  radius: 1,
  facing: (tick / 50) % 1,
  speed: 0.5,
  range: 20,
  health: 5,
  maxHealth: 5,
  stance: 'standing',
  dashes: 1,
  maxDashes: 1,
  special: (tick % 90) / 90,
  specialName: 'Nova',
  aim: null,
  frenzied: false,
  slowed: false,
  build: [],
  offer: null,
});

const createShot = (tick, firedAt) => ({
  id: 100 + firedAt,
  look: 'bolt',
  x: (tick - firedAt) * 1.3,
  y: firedAt % 40,
  vx: 1.3,
  vy: 0,
  radius: 0.3,
  hostile: true,
});

export const createSampleView = (tick, playerCount) => ({
  tick,
  phase: 'fight',
  hud: {
    wave: 1,
    act: 'Act I · The Sand',
    score: tick * 3,
    favour: 1,
    favourFill: 0,
    message: '♥'.repeat(tick % 9),
    banner: null,
    champion: null,
    edicts: [],
    secondsLeft: null,
  },
  floor: 'sand',
  fixtures: [],
  sight: null,
  stilled: false,
  players: Array.from({ length: playerCount }, (_, id) => createPlayer(tick, id)),
  enemies: [],
  shots: Array.from({ length: 6 }, (_, i) => createShot(tick, tick - 5 + i)),
  zones: [],
  pickups: [],
  markers: [],
  events: [{ type: 'spark', x: tick % 70, y: 1 }],
});

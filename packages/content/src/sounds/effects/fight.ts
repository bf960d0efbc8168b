// What else is heard in the arena: blows, enemies, pickups, and the crowd's reactions.
import type { Sounds, Tone } from '@void-gladiator/protocol';
import {
  action,
  chime,
  delayed,
  detail,
  event,
  HZ,
  noise,
  saw,
  sequence,
  sine,
  thud,
  triangle,
  whoosh,
} from '../tone-builders.ts';

/** Many voices on one open vowel. `rise` multiplies their pitch by the end. */
export const crowdCry = (rise: number, ms: number, gain: number): Tone[] => [
  noise([560, 560 * rise], ms, gain, { q: 3.5, attackMs: ms / 5 }),
  noise([980, 980 * rise], ms, gain / 2, { q: 5, attackMs: ms / 4 }),
];

/** In both looks, a dying boss bursts or falls 30 to 42 ticks after the kill. */
const BOSS_CLIMAX_MS = 1100;

const GLADIATORS: Sounds['effects'] = {
  dash: action(whoosh([320, 1000], 190, 0.15)),
  'dash-through': detail(140, noise([1000, 450], 90, 0.08, { q: 4 })),
  block: event(sine(311, 420, 0.2), sine(745, 260, 0.1), noise(900, 50, 0.14)),
  'teammate-hurt': action(saw([230, 130], 200, 0.25, { brightness: 2 })),
  heartbeat: event(
    sequence([105, 90], 170, (hz) => triangle([hz, hz / 2], 170, 0.3, { attackMs: 8 })),
  ),
  fall: event(
    saw([220, 45], 1000, 0.26, { brightness: [5, 2] }),
    delayed(220, thud(110, 600, 0.3)),
  ),
  revive: event(sequence([HZ.D4, HZ.A4, HZ.D5, HZ.A5], 80, (hz) => chime(hz, 480, 0.13))),
};

const ENEMIES: Sounds['effects'] = {
  hit: detail(75, noise([520, 300], 45, 0.075, { q: 2.5 })),
  spark: detail(190, triangle([980, 900], 30, 0.035)),
  arc: detail(210, noise(620, 90, 0.05, { q: 3, tremolo: { hz: 60, depth: 1 } })),
  spawn: detail(220, triangle([110, 210], 170, 0.06, { attackMs: 50 })),
  kill: {
    ...action(triangle([310, 85], 140, 0.17), noise([800, 240], 120, 0.09)),
    pitchSpread: 0.15,
  },
  'kill:elite': event(thud(150, 700, 0.4), delayed(120, crowdCry(1.3, 1500, 0.12))),
  'kill:boss': event(
    thud(170, 420, 0.26),
    // Blows that come faster and louder, over a rumble that rises.
    [330, 570, 750, 880].flatMap((delayMs, index) =>
      delayed(delayMs, thud(130 + 25 * index, 220, 0.14 + 0.04 * index)),
    ),
    noise([110, 520], BOSS_CLIMAX_MS - 80, 0.09, { attackMs: 900, releaseMs: 80, q: 2 }),
    delayed(BOSS_CLIMAX_MS, [...thud(105, 1700, 0.5), ...crowdCry(1.35, 3000, 0.18)]),
  ),
  /** A champion's next phase. */
  rage: event(
    saw([75, 120], 600, 0.26, {
      attackMs: 90,
      releaseMs: 380,
      brightness: [4, 8],
      tremolo: { hz: 27, depth: 0.7 },
    }),
    thud(120, 600, 0.28),
  ),
  impact: { ...action(thud(115, 330, 0.24)), minGapMs: 160 },
  'enemy-shot': detail(120, sine([240, 400], 80, 0.09)),
  'enemy-shot:arrow': detail(120, saw([215, 190], 110, 0.09, { brightness: [5, 1] })),
  hazard: detail(200, thud(170, 130, 0.07)),
  'hazard:flames': detail(250, whoosh([200, 480], 420, 0.11)),
  'hazard:eruption': detail(250, whoosh([130, 380], 520, 0.11)),
  'hazard:ray': action(
    saw(92, 380, 0.11, { releaseMs: 200, brightness: 7, tremolo: { hz: 40, depth: 0.5 } }),
  ),
};

const PICKUPS: Sounds['effects'] = {
  pickup: event(sequence([HZ.A4, HZ.E5], 60, (hz) => chime(hz, 240, 0.14))),
  'pickup:coin': {
    ...action(sine(HZ.A5, 60, 0.07), delayed(50, chime(HZ.D6, 190, 0.07))),
    pitchSpread: 0.02,
  },
  'pickup:heart': event(sequence([HZ.D4, HZ.A4, HZ.D5], 85, (hz) => chime(hz, 480, 0.17))),
  'pickup:charge': event(triangle([220, 880], 260, 0.15, { attackMs: 90 })),
  'pickup:frenzy': event(
    sequence([HZ.A4, HZ.D5, HZ.A4, HZ.D5, HZ.A5], 45, (hz) => triangle(hz, 110, 0.15)),
  ),
};

export const FIGHT_EFFECTS: Sounds['effects'] = {
  ...GLADIATORS,
  ...ENEMIES,
  ...PICKUPS,
  cheer: { ...event(crowdCry(1.35, 1500, 0.1)), minGapMs: 700, pitchSpread: 0.08 },
  groan: { ...event(crowdCry(0.55, 1200, 0.07)), minGapMs: 1500, pitchSpread: 0.05 },
};

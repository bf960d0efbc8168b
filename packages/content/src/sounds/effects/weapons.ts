// The gladiators' attacks. A volley plays the gladiator's `gun`, and over it the `shot` of its look,
// which a school changes. Guns fire all through a run, so they are short, soft and low.
import type { SoundEffect, Sounds } from '@void-gladiator/protocol';
import {
  action,
  brass,
  chime,
  detail,
  event,
  HZ,
  noise,
  saw,
  sequence,
  sine,
  square,
  thud,
  triangle,
  whoosh,
} from '../tone-builders.ts';

const GUNS: Sounds['effects'] = {
  gun: action(triangle([520, 240], 80, 0.12)),
  'gun:secutor': action(square([620, 230], 85, 0.11, { brightness: [3, 1] })),
  'gun:murmillo': action(thud(190, 150, 0.2)),
  'gun:retiarius': action(saw([330, 290], 150, 0.13, { brightness: [5, 1], q: 2 })),
  'gun:thraex': action(triangle([840, 520], 45, 0.1)),
  'gun:dimachaerus': action(whoosh([1000, 380], 110, 0.12)),
  'gun:bestiarius': action(noise([900, 500], 45, 0.1, { q: 3 }), triangle([260, 170], 70, 0.11)),
};

const STORM = detail(
  90,
  saw([150, 95], 75, 0.06, { brightness: 9, tremolo: { hz: 70, depth: 1 } }),
);
const FLAME = detail(110, noise([260, 620], 150, 0.07, { q: 1.5, attackMs: 25 }));
const BLADE = detail(90, sine(930, 70, 0.025), noise([9500, 8500], 55, 0.014, { q: 8 }));
const WIND = detail(110, noise([450, 950], 130, 0.055, { q: 6, attackMs: 45 }));
const SHIELD = detail(110, sine(415, 140, 0.05), sine(640, 90, 0.03));
const CROWD = detail(110, triangle([300, 450], 55, 0.06), noise(750, 30, 0.04, { q: 4 }));

/** Gives one effect to several looks. They then share its minimum gap. */
const forLooks = (kind: string, looks: string[], effect: SoundEffect): Sounds['effects'] =>
  Object.fromEntries(looks.map((look) => [`${kind}:${look}`, effect]));

const SHOTS: Sounds['effects'] = {
  shot: detail(90, noise(700, 22, 0.03, { q: 3 })),
  ...forLooks('shot', ['storm-shot', 'ball-lightning'], STORM),
  ...forLooks('shot', ['blue-fire'], FLAME),
  ...forLooks('shot', ['dagger', 'sword', 'chakram', 'great-blade', 'shard'], BLADE),
  ...forLooks('shot', ['wind-shot', 'gust', 'seeker'], WIND),
  ...forLooks('shot', ['light-shot', 'discus', 'reflected'], SHIELD),
  ...forLooks('shot', ['javelin', 'coin-shot'], CROWD),
};

const AREAS: Sounds['effects'] = {
  area: detail(180, thud(150, 140, 0.08)),
  'area:thunderbolt': detail(
    300,
    noise([900, 300], 70, 0.1),
    noise([170, 70], 520, 0.15, { tremolo: { hz: 17, depth: 0.5 } }),
  ),
  'area:glare': detail(250, saw([420, 300], 130, 0.045, { brightness: 2 })),
  ...forLooks('area', ['ember', 'flare'], detail(260, whoosh([220, 520], 260, 0.07))),
  ...forLooks('area', ['meteor', 'skyfall'], detail(250, thud(120, 480, 0.24))),
  ...forLooks('area', ['gale', 'snare'], detail(420, whoosh([350, 750], 330, 0.045))),
  ...forLooks('area', ['clang', 'ward'], detail(250, sine(233, 380, 0.07), sine(622, 200, 0.03))),
  ...forLooks('area', ['spearfall', 'pelt', 'maul'], detail(140, thud(230, 80, 0.1))),
  'area:roar': detail(500, whoosh([450, 700], 700, 0.12)),
};

const SPECIALS: Sounds['effects'] = {
  special: event(whoosh([250, 1100], 420, 0.2), thud(150, 400, 0.25)),
  'special:secutor': event(
    saw([600, 100], 520, 0.22, { brightness: [3, 2], q: 2 }),
    thud(140, 380, 0.24),
  ),
  'special:murmillo': event(thud(125, 750, 0.45), sine(196, 600, 0.1)),
  'special:retiarius': event(
    noise([300, 1100], 520, 0.24, { q: 3, attackMs: 110, tremolo: { hz: 13, depth: 0.7 } }),
    thud(160, 200, 0.16),
  ),
  'special:thraex': event(
    triangle([880, 110], 850, 0.22, { vibrato: { hz: 7, depth: 0.03 } }),
    chime(HZ.A4, 900, 0.1),
  ),
  'special:dimachaerus': event(
    sequence([700, 900, 1100, 800], 70, (hz) => whoosh([hz, hz / 2], 150, 0.2)),
    thud(170, 260, 0.16),
  ),
  'special:bestiarius': event(
    brass(HZ.D3, 300, 0.14),
    saw([130, 75], 600, 0.24, { attackMs: 70, brightness: 6, tremolo: { hz: 31, depth: 0.8 } }),
  ),
};

export const WEAPON_EFFECTS: Sounds['effects'] = { ...GUNS, ...SHOTS, ...AREAS, ...SPECIALS };

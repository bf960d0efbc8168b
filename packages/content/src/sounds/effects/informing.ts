// The cues that a player acts on. Each has a band of pitch and a contour of its own, and they are
// listed from the lowest band to the highest. The other effects and the music stay mostly below
// 1 kHz, so the cues above that can be quiet.
import type { SoundEffect, Sounds, Tone } from '@void-gladiator/protocol';
import { delayed, noise, saw, sequence, sine, square, triangle } from '../tone-builders.ts';

const vital = (duck: SoundEffect['duck'], tones: Tone[]): SoundEffect => ({
  priority: 'vital',
  tones,
  minGapMs: 90,
  pitchSpread: 0.01,
  duck,
});

/** Late waves have several wind-ups a second, so a deep duck would make the music pump. */
const warning = (duckDb: number, tones: Tone[]): SoundEffect => ({
  priority: 'warning',
  tones,
  minGapMs: 190,
  pitchSpread: 0.015,
  duck: { db: duckDb, ms: 250 },
});

/** A hiss that swells and flutters. */
const FIRE = warning(0, [
  noise([6400, 7600], 220, 0.04, {
    q: 9,
    attackMs: 120,
    releaseMs: 120,
    tremolo: { hz: 22, depth: 0.6 },
  }),
]);

/** A whistle that falls. */
const FALLING = warning(3, [sine([2300, 1800], 380, 0.06, { attackMs: 25, releaseMs: 140 })]);

/** A slow warble. */
const WARP = warning(4, [
  sine(485, 260, 0.15, { attackMs: 25, releaseMs: 100, vibrato: { hz: 11, depth: 0.05 } }),
]);

export const INFORMING_EFFECTS: Sounds['effects'] = {
  /** A crunch, and a rough tone that falls. */
  hurt: vital({ db: 10, ms: 320 }, [
    saw([290, 120], 170, 0.42, { releaseMs: 200, brightness: [5, 1.5] }),
    noise([1400, 300], 130, 0.15, { q: 1 }),
  ]),
  /** A horn that swells and rises. */
  'windup:champion': warning(5, [
    saw([325, 415], 340, 0.23, { attackMs: 60, releaseMs: 140, brightness: [1.4, 2.6] }),
  ]),
  'windup:blink': WARP,
  'windup:pull': WARP,
  /** A two-note alarm, which waits for the crunch of the hit to pass. */
  'last-heart': vital(
    { db: 10, ms: 950 },
    delayed(
      140,
      sequence([698, 587, 698, 587, 698, 587], 130, (hz) =>
        square(hz, 90, 0.2, { attackMs: 6, releaseMs: 50, brightness: 3 }),
      ),
    ),
  ),
  /** A charge: a rattle that rises. */
  'windup:lane': warning(3, [
    triangle([770, 1000], 260, 0.17, {
      attackMs: 15,
      releaseMs: 70,
      tremolo: { hz: 26, depth: 0.8 },
    }),
  ]),
  /** A beam: two steady tones that beat. */
  'windup:ray': warning(4, [
    sine(1100, 480, 0.08, { attackMs: 50, releaseMs: 120 }),
    sine(1114, 480, 0.055, { attackMs: 50, releaseMs: 120 }),
  ]),
  /** An attack that draws no warning, such as a ring of shots: three clicks of a ratchet. */
  windup: warning(
    2,
    sequence([1270, 1320, 1370], 65, (hz) => sine(hz, 75, 0.17)),
  ),
  /** An aimed shot: a short pip and a long, higher one. */
  'windup:sight': warning(2, [
    sine(1510, 35, 0.08, { releaseMs: 30 }),
    sine(1680, 90, 0.08, { delayMs: 90, releaseMs: 70 }),
  ]),
  'windup:stone': FALLING,
  'windup:burst': FALLING,
  /** Three chimes that rise. */
  'special-ready': vital(
    { db: 4, ms: 300 },
    sequence([2400, 2694, 3204], 85, (hz) => sine(hz, 420, 0.1)),
  ),
  /** A blade that rings. */
  parry: vital({ db: 3, ms: 120 }, [
    sine(3420, 340, 0.12),
    sine(3630, 220, 0.07),
    sine(5150, 90, 0.025),
    noise(3500, 35, 0.08),
  ]),
  /** One blip that flicks up. It comes after every dash, so it is small and ducks nothing. */
  'dash-ready': vital(undefined, [sine([3980, 4450], 45, 0.045, { attackMs: 5, releaseMs: 50 })]),
  /** A net: two swishes. */
  'windup:web': warning(
    2,
    sequence([5400, 5000], 130, (hz) => noise(hz, 130, 0.1, { q: 14, attackMs: 35 })),
  ),
  'windup:flames': FIRE,
  'windup:eruption': FIRE,
};

// Each instrument is written at A4. They are all mellow, to leave the higher pitches to the cues
// that inform. A tone with `releaseMs` lasts as long as its note.
import type { Tone } from '@void-gladiator/protocol';
import { HZ, noise, saw, sine, square, triangle } from '../tone-builders.ts';

const { A4 } = HZ;
/** The length given for a tone that takes its note's length. */
const HELD = 0;
/** A second oscillator this far out of tune makes a chorus. */
const DETUNE = 1.004;
const VIBRATO = { hz: 5.2, depth: 0.004 };

export const ROUND_BASS: Tone[] = [
  triangle(A4, HELD, 0.75, { attackMs: 8, releaseMs: 90 }),
  saw(A4, 420, 0.55, { brightness: [7, 2] }),
];

export const DRIVING_BASS: Tone[] = [
  saw(A4, HELD, 1.1, { attackMs: 5, releaseMs: 50, brightness: [7, 2], q: 1.2 }),
];

export const STRINGS: Tone[] = [
  saw(A4, HELD, 1, {
    attackMs: 220,
    releaseMs: 380,
    brightness: 2.6,
    vibrato: { hz: 4.6, depth: 0.003 },
  }),
];

export const SOFT_PAD: Tone[] = [
  triangle(A4, HELD, 0.8, { attackMs: 420, releaseMs: 650, tremolo: { hz: 2.8, depth: 0.15 } }),
];

export const ORGAN: Tone[] = [
  square(A4, HELD, 0.8, { attackMs: 14, releaseMs: 110, brightness: 2.6 }),
];

export const HORN: Tone[] = [
  saw(A4, HELD, 0.85, { attackMs: 40, releaseMs: 150, brightness: [2.8, 1.8], vibrato: VIBRATO }),
  triangle(A4 * DETUNE, HELD, 0.25, { attackMs: 55, releaseMs: 150 }),
];

export const REED: Tone[] = [
  square(A4, HELD, 0.75, {
    attackMs: 22,
    releaseMs: 90,
    brightness: 2.4,
    vibrato: { hz: 5.8, depth: 0.007 },
  }),
  sine(A4 * 2, HELD, 0.15, { attackMs: 30, releaseMs: 70 }),
];

export const FLUTE: Tone[] = [
  triangle(A4, HELD, 0.85, { attackMs: 35, releaseMs: 140, vibrato: VIBRATO }),
  noise(A4 * 2, 110, 0.14, { q: 6, attackMs: 15 }),
];

export const LUTE: Tone[] = [saw(A4, 420, 1.3, { brightness: [5, 1], q: 1.1 })];

export const HARP: Tone[] = [triangle(A4, 800, 1), sine(A4 * 2, 260, 0.3)];

export const MUSIC_BOX: Tone[] = [
  sine(A4, 1500, 1),
  sine(A4 * 2, 600, 0.22),
  sine(A4 * 4, 170, 0.1),
];

export const DRUMS: Readonly<Record<string, Tone[]>> = {
  /** The big drum. */
  B: [sine([135, 42], 260, 1), noise(260, 45, 0.25)],
  /** A low and a high tom. */
  L: [sine([150, 88], 260, 0.65), noise(380, 50, 0.16)],
  H: [sine([235, 160], 170, 0.5), noise(620, 35, 0.14)],
  /** The snare. */
  S: [triangle([215, 165], 100, 0.45), noise([1100, 650], 150, 0.3, { q: 1.6 })],
  /** A tap on the rim. */
  t: [triangle([620, 540], 45, 0.3), noise(950, 25, 0.14, { q: 3 })],
  /** The shaker. */
  s: [noise(11_000, 60, 0.07, { q: 5, attackMs: 8 })],
  /** The anvil. */
  A: [sine(523, 300, 0.2), sine(787, 220, 0.14), sine(9200, 80, 0.03), noise(900, 25, 0.2)],
  /** The cymbal. */
  C: [noise([11_500, 10_000], 1100, 0.08, { q: 4 })],
};

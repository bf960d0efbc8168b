// Short ways to write the tones that many sounds share.
import type { Glide, SoundEffect, Tone } from '@void-gladiator/protocol';

type ToneBuilder = (hz: number | Glide, ms: number, gain: number, more?: Partial<Tone>) => Tone;

const builderOf =
  (wave: Tone['wave']): ToneBuilder =>
  (hz, ms, gain, more) => ({ wave, hz, ms, gain, ...more });

export const sine = builderOf('sine');
export const triangle = builderOf('triangle');
export const square = builderOf('square');
export const saw = builderOf('saw');
export const noise = builderOf('noise');

/** The pitches that jingles use, in Hz. */
export const HZ = {
  D3: 146.83,
  F3: 174.61,
  A3: 220,
  C4: 261.63,
  D4: 293.66,
  E4: 329.63,
  F4: 349.23,
  G4: 392,
  A4: 440,
  B4: 493.88,
  C5: 523.25,
  D5: 587.33,
  E5: 659.26,
  F5: 698.46,
  G5: 783.99,
  A5: 880,
  C6: 1046.5,
  D6: 1174.66,
  E6: 1318.51,
} as const;

export const delayed = (delayMs: number, tones: readonly Tone[]): Tone[] =>
  tones.map((tone) => ({ ...tone, delayMs: (tone.delayMs ?? 0) + delayMs }));

/** Plays the same sound at each pitch in turn. */
export const sequence = (
  pitches: readonly number[],
  stepMs: number,
  soundOf: (hz: number) => Tone | Tone[],
): Tone[] => pitches.flatMap((hz, index) => delayed(index * stepMs, [soundOf(hz)].flat()));

export const chime = (hz: number, ms: number, gain: number): Tone[] => [
  sine(hz, ms, gain),
  sine(hz * 3, ms / 3, gain / 5),
];

export const brass = (hz: number, ms: number, gain: number): Tone =>
  saw(hz, ms, gain, { attackMs: 20, releaseMs: 60 + ms / 2, brightness: [4, 2] });

/** A low blow: a falling pitch, and a burst of noise above it. */
export const thud = (hz: number, ms: number, gain: number): Tone[] => [
  sine([hz, hz / 3], ms, gain),
  noise([hz * 4, hz], ms, gain / 2, { q: 1.2 }),
];

export const whoosh = (hz: Glide, ms: number, gain: number): Tone =>
  noise(hz, ms, gain, { attackMs: ms / 4, q: 2.5 });

/** Something that is rare and worth hearing whole. It keeps its pitch, so it can be a tune. */
export const event = (...tones: (Tone | Tone[])[]): SoundEffect => ({
  priority: 'event',
  tones: tones.flat(),
  minGapMs: 150,
  pitchSpread: 0,
});

/** The answer to a key in a menu or on a board. */
export const feedback = (...tones: (Tone | Tone[])[]): SoundEffect => ({
  priority: 'action',
  tones: tones.flat(),
  minGapMs: 30,
  pitchSpread: 0.005,
});

/** Something that a fighter does. */
export const action = (...tones: (Tone | Tone[])[]): SoundEffect => ({
  priority: 'action',
  tones: tones.flat(),
  minGapMs: 60,
  pitchSpread: 0.06,
});

/** Something that a late wave has dozens of in a second. It is the first to be dropped. */
export const detail = (minGapMs: number, ...tones: (Tone | Tone[])[]): SoundEffect => ({
  priority: 'detail',
  tones: tones.flat(),
  minGapMs,
  pitchSpread: 0.1,
});

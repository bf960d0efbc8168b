// The data that all sound is synthesized from. `content` supplies it, and `audio` plays it.
// docs/sound.md explains the cues and the music's notation.

export interface Sounds {
  /** By cue id. A cue such as `gun:secutor` that is not listed plays `gun`. */
  effects: Readonly<Record<string, SoundEffect>>;
  crowd: CrowdSound;
  /** By `title`, `boss`, `proofs`, or a key of `Looks.floors`. */
  music: Readonly<Record<string, MusicPiece>>;
  /** The key of the piece for a floor that has none. */
  defaultMusic: string;
}

/** A value that glides from the first number to the second over the length of a tone. */
export type Glide = readonly [from: number, to: number];

/** One oscillator with its envelope. Every effect, instrument and drum is a few of these. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'saw' | 'noise';
  /** The pitch, or the centre of a band of noise. */
  hz: number | Glide;
  /** The peak level, where 1 is full scale. */
  gain: number;
  /** The length. An instrument's tone that has `releaseMs` is held for its note's length instead. */
  ms: number;
  delayMs?: number;
  attackMs?: number;
  /** If set, the tone holds its level, and then fades for this long. If not, it decays at once. */
  releaseMs?: number;
  /** The cutoff of a low-pass filter, as a multiple of the pitch. Noise ignores it. */
  brightness?: number | Glide;
  /** The filter's resonance. For noise, a higher value is a narrower band. */
  q?: number;
  /** `depth` is a fraction of the pitch. */
  vibrato?: { hz: number; depth: number };
  /** `depth` is a fraction of the level. */
  tremolo?: { hz: number; depth: number };
}

/**
 * From the most important to the least. `vital` and `warning` are the cues that inform: they are
 * never ducked.
 */
export type SoundPriority = 'vital' | 'warning' | 'event' | 'action' | 'detail';

export interface SoundEffect {
  priority: SoundPriority;
  tones: readonly Tone[];
  /** A cue that comes sooner than this after the last start of the same effect is dropped. */
  minGapMs: number;
  /** The most that the pitch varies at random, as a fraction. */
  pitchSpread: number;
  /** How far to turn down everything that does not inform, and for how long. */
  duck?: { db: number; ms: number };
}

/** The crowd is made of overlapping voices, each at a random pitch and place. */
export type CrowdSound = readonly CrowdLayer[];

export interface CrowdLayer {
  tones: readonly Tone[];
  /** The mean time between two voices. */
  everyMs: number;
  pitchSpread: number;
  /** The layer's level at the lowest Favour and at the highest. */
  gain: readonly [calm: number, wild: number];
}

export interface MusicPiece {
  beatsPerMinute: number;
  beatsPerBar: number;
  parts: readonly MusicPart[];
  /** They are played in order, and then the piece repeats. */
  sections: readonly MusicSection[];
}

/** One player of a piece. */
export type MusicPart = {
  /** The line of each section that it plays. */
  line: string;
  gain: number;
  /** From -1 (left) to 1 (right). */
  pan?: number;
  /** The level of Favour at which it joins. Without this, it always plays. */
  fromFavour?: number;
} & (
  | {
      /** The instrument's tones, as they are for A4 (440 Hz). */
      instrument: readonly Tone[];
      /** The lowest note, such as `E2`, for a chord's root or for a whole chord. */
      lowest?: string;
      /** In semitones. */
      transpose?: number;
    }
  /** The tones of each drum, by its letter. */
  | { kit: Readonly<Record<string, readonly Tone[]>> }
);

export interface MusicSection {
  /** Such as `Dm | C | F G | Am`. It sets the section's number of bars. */
  chords: string;
  /** A line with fewer bars than the section repeats. A part whose line is absent rests. */
  lines: Readonly<Record<string, string>>;
}

// Reads the music's notation, a bar at a time. docs/sound.md describes it.
import type { MusicPart, MusicPiece, MusicSection, Tone } from '@void-gladiator/protocol';
import { wrap } from '@void-gladiator/shared';

const OCTAVE = 12;
const DEFAULT_LOWEST = 'C3';
const LETTERS = 'C.D.EF.G.A.B';

/** The semitones above the root, by a chord's suffix. */
const CHORD_SHAPES: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  sus4: [0, 5, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
};

/** For each digit of a line: which note of the chord it is, and how many octaves up. */
const CHORD_DEGREES: Readonly<Record<string, readonly [index: number, octaves: number]>> = {
  '1': [0, 0],
  '3': [1, 0],
  '5': [2, 0],
  '8': [0, 1],
  '10': [1, 1],
};

/** One bar of a piece. `index` counts from the start of its section. */
export interface Bar {
  section: MusicSection;
  index: number;
}

/** `start` and `length` are fractions of the bar. */
export interface Note {
  part: MusicPart;
  tones: readonly Tone[];
  /** A MIDI note number, or `null` for a drum. */
  pitch: number | null;
  start: number;
  length: number;
}

const splitBars = (line: string): string[] => line.split('|');

export function splitSteps(line: string, barIndex: number): string[] {
  const bars = splitBars(line);
  return (bars[barIndex % bars.length] ?? '').trim().split(/\s+/);
}

/** Splits a name such as `Bb4` or `F#m` into its semitones above C, and the rest. */
function readName(name: string): { semitones: number; suffix: string } {
  const [, letter, accidental, suffix = ''] = /^([A-G])([#b]?)(.*)$/.exec(name) ?? [];
  if (letter === undefined) throw new RangeError(`"${name}" is not a note or a chord.`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return { semitones: LETTERS.indexOf(letter) + shift, suffix };
}

/** Returns the MIDI number of a note such as `C4`, which is 60. */
export function readPitch(name: string): number {
  const { semitones, suffix } = readName(name);
  if (!/^\d$/.test(suffix)) throw new RangeError(`The note "${name}" has no octave.`);
  return (Number(suffix) + 1) * OCTAVE + semitones;
}

/** Returns the chord at a fraction of a bar, root first, in semitones above C. */
export function chordAt({ section, index }: Bar, position: number): number[] {
  const names = splitSteps(section.chords, index);
  const name = names[Math.floor(position * names.length)] ?? '';
  const { semitones, suffix } = readName(name);
  const shape = CHORD_SHAPES[suffix];
  if (!shape) throw new RangeError(`"${name}" is not a known chord.`);
  return shape.map((interval) => semitones + interval);
}

function pitchesOf(step: string, chord: readonly number[], lowest: number): number[] {
  const lowestOf = (semitones: number): number => lowest + wrap(semitones - lowest, OCTAVE);
  // Keeping every chord inside one octave makes its notes move by small steps.
  if (step === '*') return chord.map(lowestOf);
  const degree = CHORD_DEGREES[step];
  if (!degree) return [readPitch(step)];
  const [root = 0] = chord;
  return [lowestOf(root) + (chord[degree[0]] ?? root) - root + degree[1] * OCTAVE];
}

function readPart(bar: Bar, part: MusicPart): Note[] {
  const steps = splitSteps(bar.section.lines[part.line] ?? '.', bar.index);
  return steps.flatMap((step, index): Note[] => {
    if (step === '.' || step === '-') return [];
    let end = index + 1;
    while (steps[end] === '-') end++;
    const [start, length] = [index / steps.length, (end - index) / steps.length];
    if ('kit' in part) {
      return [...step].map((letter) => {
        const tones = part.kit[letter];
        if (!tones) throw new RangeError(`There is no drum "${letter}".`);
        return { part, tones, pitch: null, start, length };
      });
    }
    const { instrument: tones, lowest = DEFAULT_LOWEST, transpose = 0 } = part;
    const pitches = pitchesOf(step, chordAt(bar, start), readPitch(lowest));
    return pitches.map((pitch) => ({ part, tones, pitch: pitch + transpose, start, length }));
  });
}

export const listBars = ({ sections }: MusicPiece): Bar[] =>
  sections.flatMap((section) => splitBars(section.chords).map((_, index) => ({ section, index })));

/** Returns the notes of every part in a bar, earliest first. */
export const readBar = ({ parts }: MusicPiece, bar: Bar): Note[] =>
  parts.flatMap((part) => readPart(bar, part)).sort((a, b) => a.start - b.start);

export const barMsOf = ({ beatsPerBar, beatsPerMinute }: MusicPiece): number =>
  (beatsPerBar * 60_000) / beatsPerMinute;

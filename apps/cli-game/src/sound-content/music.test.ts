// Checks each piece of music against its key and its chords, and by its level.
import {
  barMsOf,
  chordAt,
  hold,
  listBars,
  readBar,
  readPitch,
  renderUpdates,
  rmsDb,
  splitSteps,
} from '@void-gladiator/audio/testing';
import { LOOKS } from '@void-gladiator/content';
import { SOUNDS } from '@void-gladiator/content/sounds';
import { describe, expect, test } from 'vitest';

/** Each starts on its tonic. */
const SCALES = {
  title: 'D E F G A B C',
  sand: 'E F G# A B C D',
  pillars: 'G A Bb C D Eb F',
  vents: 'C Db Eb F G Ab Bb',
  boss: 'B C# D E F# G A#',
  proofs: 'F G A B C D E',
};

const pitchClassOf = (pitch) => pitch % 12;
const sumLengths = (notes) => notes.reduce((sum, { length }) => sum + length, 0);

describe.each(Object.entries(SOUNDS.music))('the music of %s', (name, piece) => {
  const scale = SCALES[name].split(' ').map((note) => pitchClassOf(readPitch(`${note}4`)));
  const bars = listBars(piece);
  const notes = bars.flatMap((bar, number) =>
    readBar(piece, bar).map((note) => ({ ...note, bar, number })),
  );
  const melody = notes.filter(({ part }) => part.line === 'melody');
  const fitsChordAt = ({ bar, pitch }, position) =>
    chordAt(bar, position).map(pitchClassOf).includes(pitchClassOf(pitch));
  const fitsChord = (note) => fitsChordAt(note, note.start);
  const describeNotes = (list) =>
    list.map(({ number, part, pitch }) => `bar ${number + 1}, ${part.line}, ${pitch}`);

  test('has bass, harmony, melody and drums, and a minute of different sections', () => {
    const lines = [...new Set(notes.map(({ part }) => part.line))];
    expect(lines).toEqual(expect.arrayContaining(['bass', 'harmony', 'melody', 'drums']));
    const newBars = listBars({ ...piece, sections: [...new Set(piece.sections)] });
    expect(newBars.length).toBeGreaterThanOrEqual(32);
    expect(bars.length * barMsOf(piece)).toBeGreaterThanOrEqual(60_000);
  });

  test('has whole bars, and lines that fit their sections', () => {
    for (const { section, index } of bars) {
      for (const [line, text] of Object.entries(section.lines)) {
        const steps = splitSteps(text, index);
        const stepsPerBeat = steps.length / piece.beatsPerBar;
        expect([1, 2, 3, 4, 6, 1 / 2, 1 / 3, 1 / 4], text).toContain(stepsPerBeat);
        expect(steps[0], text).not.toBe('-');
        expect(section.chords.split('|').length % text.split('|').length, text).toBe(0);
        expect(piece.parts.map((part) => part.line)).toContain(line);
      }
    }
  });

  test('stays in its key, and comes to rest on the tonic', () => {
    const pitched = notes.filter(({ pitch }) => pitch !== null);
    expect(
      describeNotes(pitched.filter(({ pitch }) => !scale.includes(pitchClassOf(pitch)))),
    ).toEqual([]);
    const closesOnTonic = (section) => {
      const { bar, start, pitch } = melody.findLast((note) => note.bar.section === section);
      return [pitch, chordAt(bar, start)[0]].every((each) => pitchClassOf(each) === scale[0]);
    };
    expect(piece.sections.some(closesOnTonic)).toBe(true);
  });

  test('its melody is on the chord at each downbeat and on each long note', () => {
    const exposed = melody.filter(({ start, length }) => start === 0 || length >= 1 / 3);
    expect(describeNotes(exposed.filter((note) => !fitsChord(note)))).toEqual([]);
    expect(sumLengths(melody.filter(fitsChord)) / sumLengths(melody)).toBeGreaterThan(0.8);
  });

  test('no bass note or chord is held over a change of chord', () => {
    const held = notes.filter(({ part }) => part.line === 'bass' || part.line === 'harmony');
    const clashing = held.filter((note) => !fitsChordAt(note, note.start + note.length * 0.99));
    expect(describeNotes(clashing)).toEqual([]);
  });

  test('is at a moderate level', () => {
    const levelDb = rmsDb(
      renderUpdates({ ...SOUNDS, crowd: [] }, hold(120, { music: name, favour: 8 })),
    );
    expect(levelDb).toBeGreaterThan(-29);
    expect(levelDb).toBeLessThan(-19);
  });
});

test.each(Object.keys(LOOKS.floors))('the music of %s gains layers as Favour rises', (floor) => {
  const levelAt = (favour) =>
    rmsDb(renderUpdates({ ...SOUNDS, crowd: [] }, hold(90, { music: floor, favour })));
  expect(SOUNDS.music).toHaveProperty(floor);
  const [low, middle, high] = [1, 3, 8].map(levelAt);
  expect(middle - low).toBeGreaterThan(1);
  expect(high - middle).toBeGreaterThan(0.5);
});

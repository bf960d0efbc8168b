import { expect, test } from 'vitest';
import { listBars, readBar, readPitch } from './notation.ts';

/** The notes of each bar of a one-part piece. */
function read(chords, line, part = { instrument: [], lowest: 'C3' }) {
  const piece = { parts: [{ line: 'a', ...part }], sections: [{ chords, lines: { a: line } }] };
  return listBars(piece).map((bar) => readBar(piece, bar));
}

const pitchesOf = (bars) => bars.map((notes) => notes.map(({ pitch }) => pitch));
const named = (...bars) => bars.map((names) => names.split(' ').map(readPitch));

test('notes have their MIDI numbers', () => {
  expect(named('C4 A4 Bb3 F#5')).toEqual([[60, 69, 58, 78]]);
});

test('the steps share a bar evenly, a dash holds a note, and a dot rests', () => {
  expect(read('C', 'C4 - . E4')[0]).toMatchObject([
    { start: 0, length: 0.5 },
    { start: 0.75, length: 0.25 },
  ]);
});

test('digits follow the chords, and a short line repeats', () => {
  expect(pitchesOf(read('Dm | Bb G', '1 3 5 8'))).toEqual(named('D3 F3 A3 D4', 'Bb3 D4 D4 G4'));
});

test('a star is the whole chord, within an octave of the lowest note', () => {
  expect(pitchesOf(read('G7', '*'))).toEqual(named('G3 B3 D3 F3'));
});

test('a step can strike two drums', () => {
  const kit = { B: ['big'], s: ['shaker'] };
  expect(read('C', 'Bs s', { kit })[0].flatMap(({ tones }) => tones)).toEqual([
    'big',
    'shaker',
    'shaker',
  ]);
});

test('a mistake names what is wrong', () => {
  expect(() => read('C', 'H4')).toThrow('"H4" is not a note');
  expect(() => read('C', 'D')).toThrow('"D" has no octave');
  expect(() => read('C13', '1')).toThrow('"C13" is not a known chord');
  expect(() => read('C', 'x', { kit: {} })).toThrow('no drum "x"');
});

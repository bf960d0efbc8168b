// The title: a slow march in D Dorian. Its motif is a horn call that leaps a fifth.
import type { MusicPiece, MusicSection } from '@void-gladiator/protocol';
import { DRUMS, HARP, HORN, ROUND_BASS, STRINGS } from './instruments.ts';

const MARCH = {
  bass: '1 - - 1 1 - 1 -',
  harmony: '* *',
  drums: 'B . . L B . S . | B . . L B . S . | B . . L B . S . | B . . L B H L L',
};

const CALL = `D4 - - A4 A4 - G4 A4 | G4 - - E4 C4 - E4 G4 | B4 - - A4 G4 - A4 B4 | A4 - - - - - . . |
              F4 - - C5 C5 - A4 C5`;

const QUESTION: MusicSection = {
  chords: 'Dm | C | G | Dm | F | C | G | Am',
  lines: {
    ...MARCH,
    melody: `${CALL} | E5 - - D5 C5 - G4 - | D5 - - C5 B4 - G4 B4 | A4 - - - - - . .`,
  },
};

const ANSWER: MusicSection = {
  chords: 'Dm | C | G | Dm | F | G | Am C | Dm',
  lines: {
    ...MARCH,
    arpeggio: '1 5 8 5 1 5 8 5',
    melody: `${CALL} | D5 - - B4 G4 - B4 D5 | E5 - C5 A4 G4 - E4 - | D4 - - - - - . .`,
  },
};

const CHORUS: MusicSection = {
  chords: 'F | G | Em | Am | F | G | C | Am',
  lines: {
    bass: '1 - - 1 5 - 1 -',
    harmony: '*',
    arpeggio: '1 5 8 10 8 5 8 5',
    drums: 'BC s S s B B S s | B s S s B B S s | B s S s B B S s | B s S s B H L L',
    melody: `A4 - C5 - F5 - - E5 | D5 - - - B4 - G4 - | G4 - B4 - E5 - - D5 | C5 - - - A4 - E4 - |
             F4 - A4 - C5 - - D5 | D5 - B4 - G4 - A4 B4 | C5 - - D5 E5 - G5 - | E5 - - - - - . .`,
  },
};

const BRIDGE: MusicSection = {
  chords: 'Dm | G | Dm | G | F | Em | G | Am',
  lines: {
    bass: '1',
    harmony: '*',
    arpeggio: '1 5 8 10 . 8 . 5',
    drums: 'B . . . | . . . L',
    melody: `D4 - - A4 A4 - - - | B4 - - . | F4 - - D5 D5 - - - | B4 - - . |
             C5 A4 | B4 G4 | G4 - B4 D5 | C5 - A4 .`,
  },
};

export const TITLE_MUSIC: MusicPiece = {
  beatsPerMinute: 92,
  beatsPerBar: 4,
  parts: [
    { line: 'bass', instrument: ROUND_BASS, lowest: 'A1', gain: 0.075 },
    { line: 'harmony', instrument: STRINGS, lowest: 'F3', gain: 0.028, pan: -0.3 },
    { line: 'arpeggio', instrument: HARP, lowest: 'C3', gain: 0.05, pan: 0.45 },
    { line: 'melody', instrument: HORN, gain: 0.08, pan: 0.05 },
    { line: 'drums', kit: DRUMS, gain: 0.15 },
  ],
  sections: [QUESTION, ANSWER, CHORUS, BRIDGE, ANSWER],
};

// Bosses: a gallop in B harmonic minor. Its motif is a stammer on one note. A boss has drums and
// melody at any Favour.
import type { MusicPiece, MusicSection } from '@void-gladiator/protocol';
import { DRIVING_BASS, DRUMS, HORN, LUTE, ORGAN, REED } from './instruments.ts';
import { JOINS_AT } from './layers.ts';

const GALLOP = {
  bass: '1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 -',
  harmony: '* * . * - - . .',
  arpeggio: '1 5 8 5 10 5 8 5',
  drums: 'B B S . B . S . | B B S . B B S . | B B S . B . S . | B B S . H H L L',
  percussion: 's . s s sH . s s s . s s sH . sL s',
};

const MOTIF = `B4 B4 . B4 D5 - C#5 B4 | F#4 - - - . F#4 G4 A#4 | B4 B4 . B4 D5 - E5 D5 |
               C#5 - - - A#4 - F#4 - | B4 B4 . D5 F#5 - E5 D5`;

const VERSE: MusicSection = {
  chords: 'Bm | Bm | G | F# | Bm | Em | G | F#',
  lines: {
    ...GALLOP,
    melody: `${MOTIF} | E5 - - B4 G4 - B4 E5 | D5 - B4 - G4 - B4 D5 | C#5 - - - - - . .`,
  },
};

const VERSE_WITH_CLOSE: MusicSection = {
  chords: 'Bm | Bm | G | F# | Bm | Em | F#7 | Bm',
  lines: {
    ...GALLOP,
    melody: `${MOTIF} | G5 - - F#5 E5 - B4 - | C#5 - E5 D5 C#5 - A#4 - | B4 - - - - - . .`,
  },
};

const CHORUS: MusicSection = {
  chords: 'Em | Bm | F#7 | Bm | Em | G | C#dim | F#',
  lines: {
    ...GALLOP,
    bass: '1 8 1 8 1 8 5 8',
    harmony: '*',
    drums: 'BC . S B B . S . | B . S B B . S . | B . S B B . S . | B . S B S S L L',
    melody: `G4 - - - B4 - E5 - | D5 - - - - - C#5 B4 | A#4 - - - C#5 - E5 - | F#5 - - - D5 - B4 - |
             G5 - - - E5 - B4 - | D5 - - - B4 - G4 - | E5 - - - C#5 - G4 - | F#4 - A#4 - C#5 - . .`,
  },
};

const BRIDGE: MusicSection = {
  chords: 'G | F# | G | F# | Em | Em | A#dim | F#7',
  lines: {
    bass: '1 1 . 1 - - . .',
    harmony: '*',
    arpeggio: '1 3 5 8 1 3 5 8',
    drums: 'B B . B . . L L | B B . B . H L L',
    percussion: 's s s s',
    melody: `G4 G4 . G4 B4 - - - | A#4 - . . | B4 B4 . B4 D5 - - - | C#5 - . . |
             E4 E4 . E4 G4 - - - | G4 G4 . G4 B4 - - - | A#4 C#5 | E5 - C#5 A#4`,
  },
};

export const BOSS_MUSIC: MusicPiece = {
  beatsPerMinute: 150,
  beatsPerBar: 4,
  parts: [
    { line: 'bass', instrument: DRIVING_BASS, lowest: 'A1', gain: 0.07 },
    { line: 'harmony', instrument: ORGAN, lowest: 'E3', gain: 0.026, pan: 0.3 },
    { line: 'drums', kit: DRUMS, gain: 0.16 },
    { line: 'melody', instrument: HORN, gain: 0.068, pan: -0.1 },
    {
      line: 'arpeggio',
      instrument: LUTE,
      lowest: 'A2',
      gain: 0.05,
      pan: -0.5,
      fromFavour: JOINS_AT.arpeggio,
    },
    { line: 'percussion', kit: DRUMS, gain: 0.12, pan: 0.45, fromFavour: JOINS_AT.percussion },
    {
      line: 'melody',
      instrument: REED,
      transpose: -12,
      gain: 0.036,
      pan: 0.2,
      fromFavour: JOINS_AT.doubling,
    },
  ],
  sections: [VERSE, VERSE_WITH_CLOSE, CHORUS, BRIDGE, VERSE_WITH_CLOSE, CHORUS],
};

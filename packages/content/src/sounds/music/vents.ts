// Act III: a forge in C Phrygian. Its motif is hammered out in threes and twos, and leans on the
// half step above the fifth.
import type { MusicPiece, MusicSection } from '@void-gladiator/protocol';
import { DRIVING_BASS, DRUMS, HORN, LUTE, ORGAN, REED } from './instruments.ts';
import { JOINS_AT } from './layers.ts';

const FORGE = {
  bass: '1 1 . 1 1 . 8 1',
  harmony: '* - . * - . * -',
  arpeggio: '8 5 1 8 5 1 8 5 10 5 1 8 5 1 5 8',
  drums: 'B . S B . . S . | B . S B . B S . | B . S B . . S . | B . S B H H L L',
  percussion: 's s sA s s s sA s | s s sA s s A s A',
};

const MOTIF =
  'C4 - - G4 - - Ab4 G4 | Eb4 - - G4 - - . . | Db4 - - Ab4 - - Bb4 Ab4 | G4 - - - - - . .';

const VERSE: MusicSection = {
  chords: 'Cm | Cm | Db | Cm | Cm | Eb | Db | Cm',
  lines: {
    ...FORGE,
    melody: `${MOTIF} | C5 - - G4 - - Ab4 G4 | Bb4 - - G4 - - Eb4 - |
             F4 - - Ab4 - - F4 Db4 | Eb4 - - - - - . .`,
  },
};

const VERSE_WITH_CLOSE: MusicSection = {
  chords: 'Cm | Cm | Db | Cm | Fm | Ab | Bbm | Cm',
  lines: {
    ...FORGE,
    melody: `${MOTIF} | F4 - - C5 - - Db5 C5 | Eb5 - - C5 - - Ab4 - |
             Bb4 - - F5 - - Eb5 Db5 | C5 - - - - - . .`,
  },
};

const CHORUS: MusicSection = {
  chords: 'Ab | Eb | Fm | Cm | Ab | Bbm | Db | Db',
  lines: {
    ...FORGE,
    bass: '1 1 8 1 1 1 8 5',
    harmony: '*',
    drums: 'BC . S . B B S . | B . S . B B S . | B . S . B B S . | B . S B S H L L',
    melody: `Eb5 - - - C5 - Db5 Eb5 | Eb5 - Bb4 - G4 - - - | C5 - - - Ab4 - Bb4 C5 | C5 - G4 - Eb4 - - - |
             Ab4 - C5 - Eb5 - - - | Bb4 - Db5 - F5 - - - | F5 - - Db5 - - Ab4 - | F4 - - Ab4 - - Db4 -`,
  },
};

const BRIDGE: MusicSection = {
  chords: 'Fm | Fm | Cm | Cm | Bbm | Bbm | Db | Eb',
  lines: {
    bass: '1 - - 1 - - 1 -',
    harmony: '*',
    arpeggio: '1 5 8 1 5 8 5 8',
    drums: 'B . . B . . L . | B . . B . . H L',
    percussion: '. . A .',
    melody: `F4 - - C5 - - - - | Ab4 - . . | Eb4 - - C5 - - - - | G4 - . . |
             Db4 - - Bb4 - - - - | F4 - . . | F4 Ab4 | G4 Bb4`,
  },
};

export const VENTS_MUSIC: MusicPiece = {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  parts: [
    { line: 'bass', instrument: DRIVING_BASS, lowest: 'Ab1', gain: 0.075 },
    { line: 'harmony', instrument: ORGAN, lowest: 'Eb3', gain: 0.026, pan: -0.3 },
    { line: 'drums', kit: DRUMS, gain: 0.16, fromFavour: JOINS_AT.drums },
    { line: 'melody', instrument: HORN, gain: 0.07, pan: 0.1, fromFavour: JOINS_AT.melody },
    {
      line: 'arpeggio',
      instrument: LUTE,
      lowest: 'Ab2',
      gain: 0.04,
      pan: 0.5,
      fromFavour: JOINS_AT.arpeggio,
    },
    { line: 'percussion', kit: DRUMS, gain: 0.12, pan: -0.45, fromFavour: JOINS_AT.percussion },
    {
      line: 'melody',
      instrument: REED,
      transpose: -12,
      gain: 0.036,
      pan: -0.2,
      fromFavour: JOINS_AT.doubling,
    },
  ],
  sections: [VERSE, VERSE_WITH_CLOSE, CHORUS, BRIDGE, VERSE_WITH_CLOSE, CHORUS],
};

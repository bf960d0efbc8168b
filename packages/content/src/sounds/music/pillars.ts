// Act II: a procession in G Aeolian, in 6/8. Its motif leaps to the fifth and steps back down. The
// chorus turns to B flat major.
import type { MusicPiece, MusicSection } from '@void-gladiator/protocol';
import { DRUMS, FLUTE, HARP, HORN, ROUND_BASS, STRINGS } from './instruments.ts';
import { JOINS_AT } from './layers.ts';

const PROCESSION = {
  bass: '1 - 1 1 - 5 | 1 - 1 8 - 5',
  harmony: '*',
  arpeggio: '1 5 8 10 8 5',
  drums: 'B . t S . t | B . B S . t | B . t S . t | B . B S H L',
  percussion: 's . s s s . sH . s s s H',
};

const MOTIF = `G4 - D5 D5 C5 Bb4 | D5 - - G4 - - | Eb5 - D5 Bb4 - G4 | F4 - Bb4 D5 - - |
               C5 - Eb5 G5 F5 Eb5`;

const VERSE: MusicSection = {
  chords: 'Gm | Gm | Eb | Bb | Cm | Gm | Eb | F',
  lines: {
    ...PROCESSION,
    melody: `${MOTIF} | D5 - Bb4 G4 - A4 | Bb4 - G4 Eb5 - D5 | C5 - - - - .`,
  },
};

const VERSE_WITH_CLOSE: MusicSection = {
  chords: 'Gm | Gm | Eb | Bb | Cm | Eb | F Dm | Gm',
  lines: {
    ...PROCESSION,
    harmony: '* | * | * | * | * | * | * * | *',
    melody: `${MOTIF} | Eb5 - Bb4 G4 - Bb4 | C5 Bb4 A4 F4 - A4 | G4 - - - - .`,
  },
};

const CHORUS_OPENING = 'F5 - - D5 Eb5 F5 | F5 - C5 A4 - - | D5 - - Bb4 C5 D5 | D5 - A4 F4 - -';

const CHORUS: MusicSection = {
  chords: 'Bb | F | Gm | Dm | Eb | Bb | Cm | F | Bb | F | Gm | Dm | Eb | Cm | F | Bb',
  lines: {
    ...PROCESSION,
    bass: '1 - 5 8 5 1',
    drums: 'BC . B S . t | B . B S . t | B . B S . t | B t B S H L',
    melody: `${CHORUS_OPENING} | G4 A4 Bb4 Eb5 - G5 | F5 - D5 Bb4 - D5 | Eb5 - D5 C5 - Bb4 | A4 - - C5 - . |
             ${CHORUS_OPENING} | G4 A4 Bb4 Eb5 - G5 | G5 F5 Eb5 C5 - Eb5 | F5 - C5 A4 - C5 | Bb4 - - - - .`,
  },
};

const BRIDGE: MusicSection = {
  chords: 'Eb | F | Eb | F | Cm | Dm | Eb | F',
  lines: {
    bass: '1 - - - - 1',
    harmony: '*',
    arpeggio: '1 3 5 8 5 3 5 8 10 8 5 3',
    drums: 'B . . . . L | B . . . H L',
    percussion: 's . s s . s',
    melody: `Eb4 - Bb4 Bb4 - - | A4 . | G4 - Eb5 Eb5 - - | C5 . |
             G4 C5 | A4 D5 | Bb4 Eb5 | C5 - - A4 G4 F4`,
  },
};

export const PILLARS_MUSIC: MusicPiece = {
  beatsPerMinute: 84,
  beatsPerBar: 2,
  parts: [
    { line: 'bass', instrument: ROUND_BASS, lowest: 'Bb1', gain: 0.07 },
    { line: 'harmony', instrument: STRINGS, lowest: 'F3', gain: 0.028, pan: 0.3 },
    { line: 'drums', kit: DRUMS, gain: 0.15, fromFavour: JOINS_AT.drums },
    { line: 'melody', instrument: FLUTE, gain: 0.065, pan: -0.1, fromFavour: JOINS_AT.melody },
    {
      line: 'arpeggio',
      instrument: HARP,
      lowest: 'C3',
      gain: 0.045,
      pan: -0.5,
      fromFavour: JOINS_AT.arpeggio,
    },
    { line: 'percussion', kit: DRUMS, gain: 0.12, pan: 0.45, fromFavour: JOINS_AT.percussion },
    {
      line: 'melody',
      instrument: HORN,
      transpose: -12,
      gain: 0.04,
      pan: 0.2,
      fromFavour: JOINS_AT.doubling,
    },
  ],
  sections: [VERSE, VERSE_WITH_CLOSE, CHORUS, BRIDGE, VERSE, VERSE_WITH_CLOSE],
};

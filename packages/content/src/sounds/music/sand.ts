// Act I: a dance in E Phrygian dominant. Its motif climbs through the mode's wide second, F to G#.
import type { MusicPiece, MusicSection } from '@void-gladiator/protocol';
import { DRUMS, FLUTE, LUTE, REED, ROUND_BASS, STRINGS } from './instruments.ts';
import { JOINS_AT } from './layers.ts';

const DANCE = {
  bass: '1 - . 1 1 - 5 . | 1 - . 1 1 - 8 5',
  harmony: '*',
  arpeggio: '1 . 5 8 . 5 8 . 1 . 5 8 . 5 10 8',
  drums: 'B t . t B . t . | B t . t B . t t | B t . t B . t . | B t . t B H L L',
  percussion: 's . s s sH . s s s . s s sH . s H',
};

const MOTIF = `E4 - F4 G#4 B4 - G#4 F4 | G#4 - F4 E4 E4 - . . |
               F4 - G#4 A4 C5 - A4 F4 | B4 - A4 G#4 G#4 - . .`;

const VERSE: MusicSection = {
  chords: 'E | E | F | E | Dm | Dm | F | E',
  lines: {
    ...DANCE,
    melody: `${MOTIF} | A4 - B4 C5 D5 - A4 - | F4 - A4 - D5 - C5 B4 |
             C5 - B4 A4 A4 - G#4 F4 | G#4 - - - - - . .`,
  },
};

const VERSE_WITH_CLOSE: MusicSection = {
  chords: 'E | E | F | E | Am | Dm | F | E',
  lines: {
    ...DANCE,
    melody: `${MOTIF} | A4 - B4 C5 E5 - C5 A4 | D5 - E5 F5 F5 - E5 D5 |
             C5 - A4 - F4 - G#4 F4 | E4 - - - - - . .`,
  },
};

const CHORUS: MusicSection = {
  chords: 'Am | Am | Dm | Am | F | Dm | Bdim | E',
  lines: {
    ...DANCE,
    bass: '1 - 1 5 8 - 5 1',
    drums: 'BC . S t B B S t | B . S t B B S t | B . S t B B S t | B . S t B H L L',
    melody: `E5 - - - C5 - D5 E5 | E5 - D5 C5 A4 - - - | F5 - - - D5 - E5 F5 | E5 - D5 C5 C5 - - - |
             C5 - - - A4 - B4 C5 | D5 - C5 B4 A4 - F4 - | F4 - B4 - D5 - C5 D5 | B4 - - - G#4 - . .`,
  },
};

const BRIDGE: MusicSection = {
  chords: 'Dm | E | Dm | E | F | Am | Dm | F',
  lines: {
    bass: '1 - - - - - . 1',
    harmony: '*',
    arpeggio: '1 5 8 5 10 5 8 5',
    drums: 'B . . t . . L . | B . . t . H L L',
    percussion: 's . s s',
    melody: `D4 - E4 F4 A4 - - - | G#4 - . . | F4 - G#4 A4 D5 - - - | B4 - . . |
             A4 C5 | E5 C5 | D5 A4 | C5 - A4 - A4 G#4 F4 -`,
  },
};

export const SAND_MUSIC: MusicPiece = {
  beatsPerMinute: 116,
  beatsPerBar: 4,
  parts: [
    { line: 'bass', instrument: ROUND_BASS, lowest: 'A1', gain: 0.075 },
    { line: 'harmony', instrument: STRINGS, lowest: 'E3', gain: 0.026, pan: -0.3 },
    { line: 'drums', kit: DRUMS, gain: 0.15, fromFavour: JOINS_AT.drums },
    { line: 'melody', instrument: REED, gain: 0.068, pan: 0.1, fromFavour: JOINS_AT.melody },
    {
      line: 'arpeggio',
      instrument: LUTE,
      lowest: 'A2',
      gain: 0.05,
      pan: 0.5,
      fromFavour: JOINS_AT.arpeggio,
    },
    { line: 'percussion', kit: DRUMS, gain: 0.12, pan: -0.45, fromFavour: JOINS_AT.percussion },
    {
      line: 'melody',
      instrument: FLUTE,
      transpose: -12,
      gain: 0.04,
      pan: -0.2,
      fromFavour: JOINS_AT.doubling,
    },
  ],
  sections: [VERSE, VERSE_WITH_CLOSE, CHORUS, BRIDGE, VERSE_WITH_CLOSE, CHORUS],
};

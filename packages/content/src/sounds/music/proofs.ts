// Proofs: a slow waltz in F Lydian, quiet enough to think over. Its motif climbs the chord, and then
// rests on the mode's raised fourth, B.
import type { MusicPiece, MusicSection } from '@void-gladiator/protocol';
import { DRUMS, HARP, MUSIC_BOX, ROUND_BASS, SOFT_PAD } from './instruments.ts';

const WALTZ = {
  bass: '1 - - | 1 - 5',
  harmony: '*',
  arpeggio: '. 5 10',
  drums: 'L s s | . s t',
};

const MOTIF = 'F4 - A4 - C5 E5 | D5 - B4 - - - | A4 - C5 - E5 G5 | E5 - - - B4 -';

const QUESTION: MusicSection = {
  chords: 'Fmaj7 | G | Am7 | Em | Dm | G | Am | G',
  lines: {
    ...WALTZ,
    melody: `${MOTIF} | D5 - F5 - E5 D5 | B4 - G4 - A4 B4 | C5 - - - A4 - | B4 - .`,
  },
};

const ANSWER: MusicSection = {
  chords: 'Fmaj7 | G | Am7 | Em | Dm | Em | G | F',
  lines: {
    ...WALTZ,
    melody: `${MOTIF} | F5 - D5 - A4 - | G4 - B4 - E5 - | D5 - B4 - A4 G4 | F4 - .`,
  },
};

const MIDDLE: MusicSection = {
  chords: 'Am | Em | F | C | Dm | Am | G | G',
  lines: {
    ...WALTZ,
    arpeggio: '1 5 8 10 8 5',
    melody: `A5 - - G5 E5 - | G5 - E5 | F5 - - E5 C5 - | E5 - C5 |
             D5 - - C5 A4 - | C5 - E5 | D5 - - C5 B4 - | G4 - .`,
  },
};

const BRIDGE: MusicSection = {
  chords: 'F | G | F | G | Dm7 | Em7 | Fmaj7 | G',
  lines: {
    bass: '1',
    harmony: '*',
    arpeggio: '1 5 8 . 10 .',
    drums: '. s .',
    melody: '. . C5 | B4 - . | . . A4 | D5 - . | F5 - . | E5 - . | C5 - A4 | G4 - .',
  },
};

export const PROOFS_MUSIC: MusicPiece = {
  beatsPerMinute: 84,
  beatsPerBar: 3,
  parts: [
    { line: 'bass', instrument: ROUND_BASS, lowest: 'C2', gain: 0.045 },
    { line: 'harmony', instrument: SOFT_PAD, lowest: 'G3', gain: 0.022, pan: -0.3 },
    { line: 'arpeggio', instrument: HARP, lowest: 'C3', gain: 0.04, pan: 0.45 },
    { line: 'melody', instrument: MUSIC_BOX, gain: 0.08, pan: -0.1 },
    { line: 'drums', kit: DRUMS, gain: 0.07, pan: 0.2 },
  ],
  sections: [QUESTION, ANSWER, MIDDLE, BRIDGE, QUESTION, MIDDLE, ANSWER],
};

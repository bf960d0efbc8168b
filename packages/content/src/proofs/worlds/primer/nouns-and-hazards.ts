import type { BuiltInWorld } from '../world-format.ts';

/** Any noun can take any role, and some properties destroy things. */
export const NOUNS_AND_HAZARDS: BuiltInWorld['levels'] = [
  {
    id: 'sour-grapes',
    title: 'Sour Grapes',
    lesson: 'There is nothing special about a flag: any kind of thing can be WIN.',
    hint: 'You will never reach that flag. What can you reach?',
    // prettier-ignore
    rows: [
      'H=Y###A=S',
      '##.##.aaa',
      'g.F=*.afa',
      'g..##.aaa',
      'gg.G.h.aa',
      'gg.....aa',
    ],
    solution: 'lldluudl',
    mustForm: ['GRASS IS WIN'],
    mustBreak: ['FLAG IS WIN'],
  },
  {
    id: 'someone-else',
    title: 'Someone Else',
    lesson: 'YOU need not be the hero. But if nothing is YOU, you cannot move.',
    hint: 'One push can take a word out of a sentence and put another in.',
    // prettier-ignore
    rows: [
      'W=S##wF=*',
      'g....w..g',
      'hB...w.b.',
      '.....w...',
      '..H=Yw...',
      'g....w..f',
    ],
    solution: 'rurdddddr',
    mustForm: ['BUG IS YOU'],
    mustBreak: ['HERO IS YOU'],
  },
  {
    id: 'cold-snap',
    title: 'Cold Snap',
    lesson: 'One thing can be another: ROCK IS BUG would turn every rock into a bug.',
    hint: 'Only water is STOP. Mind which word comes first.',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g...aaa.g',
      '...I.aaf.',
      '..=..aa..',
      '.A..aaa..',
      'h..aaa..g',
      'A=S######',
    ],
    solution: 'ruudruurrrrr',
    mustForm: ['WATER IS ICE'],
  },
  {
    id: 'long-reach',
    title: 'Long Reach',
    lesson: 'DEFEAT destroys any YOU that steps onto it, and harms nothing else.',
    hint: 'You cannot follow the word across. How could you push it from further back?',
    // prettier-ignore
    rows: [
      'H=Y######',
      'g....k.gg',
      '.....kF.g',
      '..c..k=..',
      '.h.*.k..g',
      'g.f..k.gg',
      'C=>###K=X',
    ],
    solution: 'uurdldrrrdll',
    mustForm: ['FLAG IS WIN'],
  },
  {
    id: 'stepping-stones',
    title: 'Stepping Stones',
    lesson: 'SINK destroys whatever enters its cell, and is destroyed with it.',
    hint: 'Each rock fills one cell. Where is the river narrowest?',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g..aaa..g',
      '....aaa..',
      '.hr.aaa..',
      '..r.aa.f.',
      'g..aaaa.g',
      'R=>###A=~',
    ],
    solution: 'rurdlldrrrrrr',
  },
  {
    id: 'meltwater',
    title: 'Meltwater',
    lesson: 'HOT destroys any MELT thing that enters its cell, and harms nothing else.',
    hint: 'The ice has nowhere to go but the lava. Does any rule say that you melt?',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'I=...#lll',
      '...%.####',
      '.h...iilf',
      '.....####',
      'g...g#lll',
      'I=>###L=^',
    ],
    solution: 'rrurulddrrrrr',
    mustForm: ['ICE IS MELT'],
  },
];

import { TWO_CHANNELS } from '../two-channels.ts';
import type { BuiltInWorld } from '../world-format.ts';

/** Rules that work together, and things that act by themselves. */
export const COMBINATIONS: BuiltInWorld['levels'] = [
  {
    id: 'both-at-once',
    title: 'Both at Once',
    lesson:
      'AND joins two words on the same side of IS, to make two rules. A thing that is STOP and PUSH can be pushed.',
    hint: 'The crate has PUSH enough for two.',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g..C=>###',
      '.R..ww..g',
      '.h&.ww.f.',
      '....cr...',
      'g...ww..g',
      '##R&W=S##',
    ],
    solution: 'uddruuddrrrrur',
    mustForm: ['ROCK IS PUSH'],
  },
  {
    id: 'twins',
    title: 'Twins',
    lesson: 'Every YOU moves at once. If one is blocked, the others go on without it.',
    hint: 'Before one twin pushes, find the other some shelter.',
    // prettier-ignore
    rows: [
      'H=Y###K=X',
      'F=..#gggg',
      '....#kkkk',
      '..*.#..#.',
      '.h..#h...',
      'g..g#g.fg',
    ],
    solution: 'lrruud',
    mustForm: ['FLAG IS WIN'],
  },
  {
    id: 'self-made',
    title: 'Self-Made',
    lesson: 'A thing that is both YOU and WIN wins where it stands.',
    hint: 'Nobody can reach that flag, so it has no use for its WIN.',
    // prettier-ignore
    rows: [
      'H=Y&.####',
      '#g...g#g#',
      '#F=*..#f#',
      '#....h#g#',
      '#g...g###',
    ],
    solution: 'lllurdruu',
    mustForm: ['HERO IS WIN'],
    mustBreak: ['FLAG IS WIN'],
  },
  {
    id: 'come-hither',
    title: 'Come Hither',
    lesson: 'A thing that is MOVE steps by itself each turn, even if you only wait.',
    hint: 'If you cannot go to the flag, let it come to you.',
    legend: { '1': { thing: 'flag', facing: 'left' } },
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'F=.llllgg',
      'g..lllllg',
      'h.M.llll1',
      '...lllllg',
      'g..llllgg',
      'L=X######',
    ],
    solution: 'drruudrww',
    mustForm: ['FLAG IS MOVE'],
  },
  {
    id: 'two-doors',
    title: 'Two Doors',
    lesson: 'A gate is open while something stands on a plate that has the same letter.',
    hint: 'One crate has to open both gates, one after the other.',
    legend: TWO_CHANNELS,
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g..#..#.g',
      '...#..#..',
      'hcpd..#..',
      '...#..e.f',
      'g..#.q#.g',
      'C=>######',
    ],
    solution: 'rrrrurddrrr',
  },
  {
    id: 'geode',
    title: 'Geode',
    lesson:
      'A thing that is FRAIL crumbles when you step off it, and shows what was inside. This rock holds a heart.',
    hint: 'You cannot stand on what you push.',
    leaves: 'heart',
    // prettier-ignore
    rows: [
      'H=Y###V=*',
      '##.##.ggg',
      'R=>...grg',
      '##.?.hggg',
      '##.....##',
    ],
    solution: 'lldlururrrrud',
    mustForm: ['ROCK IS FRAIL'],
    mustBreak: ['ROCK IS PUSH'],
  },
];

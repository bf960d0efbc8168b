import { TWO_CHANNELS } from '../two-channels.ts';
import type { BuiltInWorld } from '../world-format.ts';

/** Rules that work together, and things that act by themselves. */
export const COMBINATIONS: BuiltInWorld['levels'] = [
  {
    id: 'both-at-once',
    title: 'Both at Once',
    lesson: 'AND joins two words on the same side of IS, so that one sentence makes two rules.',
    hint: 'The rock and the crate must move together, and there is only one PUSH.',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g..C=>###',
      '.R..##..g',
      '.h&.##.f.',
      '....cr...',
      'g...##..g',
      '##R&C=S##',
    ],
    solution: 'uddruuddrrrrur',
    mustForm: ['ROCK IS PUSH'],
  },
  {
    id: 'twins',
    title: 'Twins',
    lesson:
      'Every thing that is YOU moves at once. One that is blocked stays behind while the others go on.',
    hint: 'Before one twin pushes, find the other some shelter.',
    // prettier-ignore
    rows: [
      'H=Y###K=X',
      'F=..#kkkk',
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
    hint: 'There is nothing here to walk to. Who is left?',
    // prettier-ignore
    rows: [
      'H=Y&.####',
      'g.....#g#',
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
    lesson:
      'A thing that is MOVE takes a step each turn, the way it faces. You can wait to let a turn pass.',
    hint: 'If you cannot go to the flag, let it come to you.',
    legend: { '1': [{ thing: 'tile' }, { thing: 'flag', facing: 'left' }] },
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'F=..gllll',
      '...M.llll',
      'h....lll1',
      'g...lllll',
      'L=X######',
    ],
    solution: 'rrrurulddr',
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
    id: 'heart-of-stone',
    title: 'Heart of Stone',
    lesson:
      'A thing that is FRAIL crumbles when you step off it, and may leave something else behind.',
    hint: 'The heart is in the rock, but you cannot stand on what you push.',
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

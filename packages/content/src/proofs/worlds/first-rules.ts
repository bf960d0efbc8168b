import { BUILT_IN_WORLD_LEGEND } from './legend.ts';
import type { BuiltInWorld } from './world-format.ts';

export const FIRST_RULES_WORLD: BuiltInWorld = {
  version: 1,
  rules: 1,
  id: 'first-rules',
  title: 'First Rules',
  color: '#ffd75a',
  legend: BUILT_IN_WORLD_LEGEND,
  levels: [
    {
      id: 'say-so',
      title: 'Say So',
      hint: 'Words can be pushed, and three in a row come true.',
      // prettier-ignore
      rows: [
        'H=Y..........',
        '......vv.vv..',
        '.....vvvvvvv.',
        '.....vvvvvvv.',
        '......vvvvv..',
        '.......vvv...',
        'h.V.=.*.v....',
      ],
      solution: 'rrrrrrrr',
      mustForm: ['HEART IS WIN'],
    },
    {
      id: 'on-loan',
      title: 'On Loan',
      hint: 'The castle is a word short, and its walls have one to spare.',
      // prettier-ignore
      rows: [
        'H=Y....w.w.w.w',
        '.......wwwwwww',
        '.......w#F.*#w',
        '..##...w##.##w',
        '..#W...w.....w',
        '...=...w.....w',
        '.h#S...w...f.w',
      ],
      solution: 'urrrrrrrrdruuudddr',
      mustForm: ['FLAG IS WIN'],
      mustBreak: ['WALL IS STOP'],
    },
    {
      id: 'hard-to-get',
      title: 'Hard to Get',
      hint: 'Before you shut yourself in, think what to bring along.',
      // prettier-ignore
      rows: [
        'H=Y.......F=*',
        '.............',
        '.....#.......',
        '..f..#ggggggg',
        '...h..g.....g',
        '......g.....g',
        '.##...g#F=>#g',
        '.##...g#G.S#g',
      ],
      solution: 'uulddldrrrrrrrurdd',
      mustForm: ['GRASS IS STOP'],
      mustBreak: ['FLAG IS PUSH'],
    },
    {
      id: 'scared-to-death',
      title: 'Scared to Death',
      hint: 'Skulls are the end of you, whoever you happen to be.',
      // prettier-ignore
      rows: [
        'H=Y#..........',
        'K=X#.h....kkk.',
        'F=*#..B..kkkkk',
        '####.....k.kfk',
        'g..#.....kkkkk',
        '.b.##.=Y#.k.k.',
        '...##K###.....',
        'g.....#ggg...g',
      ],
      solution: 'rddrdluldrddruuurrudddrrr',
      mustForm: ['BUG IS YOU', 'SKULL IS YOU'],
    },
    {
      id: 'sleepwalker',
      title: 'Sleepwalker',
      hint: 'A skull has no quarrel with a hero who is not you.',
      // prettier-ignore
      rows: [
        'H=>###k..K=X',
        '#....#F#....',
        '.h.*.#=#....',
        '.B..b.k.ggg.',
        '.H=Y#.k.gfg.',
        '..###.k.ggg.',
        '..###.k.....',
      ],
      solution: 'dllulldrrrluurdldrrrllllldddrudrr',
      mustForm: ['BUG IS YOU', 'FLAG IS WIN'],
      mustBreak: ['HERO IS YOU'],
    },
    {
      id: 'too-hot-to-handle',
      title: 'Too Hot to Handle',
      hint: 'Heat strikes before a skull does, and what melts stays melted.',
      // prettier-ignore
      rows: [
        'H=Y######F=*',
        'K=X######F=%',
        '#....#llllll',
        '#....l#####l',
        'H=%..lkk.f#l',
        'L=^.hl#####l',
        'K=...#llllll',
        '##...#######',
      ],
      solution: 'dlluruuulldrurdddrdluurrrrllullldrrrrrrr',
      mustForm: ['HERO IS HOT', 'SKULL IS MELT'],
      mustBreak: ['HERO IS MELT'],
    },
  ],
};

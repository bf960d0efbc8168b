import { BUILT_IN_WORLD_LEGEND } from './legend.ts';
import type { BuiltInWorld } from './world-format.ts';

export const THIN_ICE_WORLD: BuiltInWorld = {
  version: 1,
  rules: 1,
  id: 'thin-ice',
  title: 'Thin Ice',
  color: '#c4f2ff',
  legend: BUILT_IN_WORLD_LEGEND,
  levels: [
    {
      id: 'no-way-back',
      title: 'No Way Back',
      hint: 'Ice bears you once. It is as well that there are two bridges.',
      leaves: 'water',
      // prettier-ignore
      rows: [
        'H=Y#I=?#A=~',
        '###########',
        '#..aaa.F=.#',
        '#h.iii...*#',
        '#..aaa....#',
        '#.fiii....#',
        '#..aaa...##',
      ],
      solution: 'rrrrrdrrruddlllllll',
      mustForm: ['FLAG IS WIN'],
    },
    {
      id: 'ballast',
      title: 'Ballast',
      hint: 'One rock is not enough. What else would sink, and in what order?',
      // prettier-ignore
      rows: [
        'H=Y#A=~#F=*#',
        '############',
        '##...aaaa..#',
        'h..r.aaaa...',
        '.R=>.aaaa.f.',
        '#####aaaa..#',
      ],
      solution: 'rrrurdlllldrrrrrrrrrr',
      mustBreak: ['ROCK IS PUSH'],
    },
    {
      id: 'spring-thaw',
      title: 'Spring Thaw',
      hint: 'All the ice goes at once, with whatever was left on it.',
      legend: {
        '1': [{ thing: 'ice' }, { word: 'flag' }],
        '2': [{ thing: 'ice' }, { word: 'is' }],
        '3': [{ thing: 'ice' }, { word: 'win' }],
        '4': [{ thing: 'ice' }, { word: 'water' }],
        '5': [{ thing: 'ice' }, { word: 'stop' }],
      },
      // prettier-ignore
      rows: [
        'H=Y#A=~#W=5i',
        '##########ii',
        'I=.......###',
        '....ii...www',
        '.h.iii4i.w.f',
        '...iiiii.w..',
        '...123ii.www',
      ],
      solution: 'drrrrrdlllurrruurullllrrrdrrdrrr',
      mustForm: ['ICE IS WATER'],
      mustBreak: ['WALL IS STOP'],
    },
    {
      id: 'standard-bearer',
      title: 'Standard-Bearer',
      hint: 'One of you will be the flag. The other must never stand alone.',
      legend: {
        '1': [{ thing: 'grass' }, { thing: 'hero' }],
        '2': [{ thing: 'grass' }, { word: 'frail' }],
      },
      leaves: { ice: 'water', hero: 'flag' },
      // prettier-ignore
      rows: [
        'H=Y#I=?#A=~###',
        '###########F=*',
        'H=gggaaaaa####',
        '1ggg2gaaaaa...',
        'gg#gggiiii....',
        'agggggaaaaa...',
        'aag1gaaaaaaa..',
      ],
      solution: 'uurruldluruldrdrrrrrrr',
      mustForm: ['HERO IS FRAIL'],
    },
    {
      id: 'floorboards',
      title: 'Floorboards',
      hint: 'A tile holds for as long as it is not left alone.',
      leaves: 'lava',
      // prettier-ignore
      rows: [
        'H=Y#T=?#L=X#',
        '##.#########',
        'R=>..#llF=.#',
        '..r..#ll...#',
        '.h....tt..*#',
        '.fr..#ll...#',
        '#....#ll...#',
      ],
      solution: 'urrurdldddlulurrrrlulluddrrrrrrdrruudlllllldlll',
      mustForm: ['FLAG IS WIN'],
      mustBreak: ['ROCK IS PUSH'],
    },
    {
      id: 'ice-hole',
      title: 'Ice Hole',
      hint: 'Water could swallow its own rule, if only it were in the right spot.',
      leaves: 'water',
      // prettier-ignore
      rows: [
        'H=Y#F=*######',
        '#############',
        '###...#aaa..#',
        '#I=S...aaa...',
        '#h...?.aaa.f.',
        '#......aaa...',
        '#.###i#aaa...',
        '#.A=~i#aaa..#',
      ],
      solution: 'rrruulddrdrurullddrduullldrrurddduullllddrluuurrrrrrrrrr',
      mustForm: ['ICE IS FRAIL'],
      mustBreak: ['WATER IS SINK', 'ICE IS STOP'],
    },
  ],
};

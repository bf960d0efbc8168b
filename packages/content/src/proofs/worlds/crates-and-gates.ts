import { BUILT_IN_WORLD_LEGEND } from './legend.ts';
import { TWO_CHANNELS } from './two-channels.ts';
import type { BuiltInWorld } from './world-format.ts';

export const CRATES_AND_GATES_WORLD: BuiltInWorld = {
  version: 1,
  rules: 1,
  id: 'crates-and-gates',
  title: 'Crates and Gates',
  color: '#f0a050',
  legend: BUILT_IN_WORLD_LEGEND,
  levels: [
    {
      id: 'weight',
      title: 'Weight',
      hint: 'Something must stay on the plate, and it cannot be you.',
      // prettier-ignore
      rows: [
        'H=Y#C=.>.#F=*',
        '####.....####',
        '####...h.#...',
        '####.p.c.d.f.',
        '####.....#...',
      ],
      solution: 'urulddrdllrrrrr',
      mustForm: ['CRATE IS PUSH'],
    },
    {
      id: 'each-other',
      title: 'Each Other',
      hint: 'A plate does not ask what is standing on it.',
      legend: TWO_CHANNELS,
      // prettier-ignore
      rows: [
        '..##kkkkk##K=X',
        'Ph#kk.p.kk####',
        'H=Yk.....k#...',
        '.##k.....de.f.',
        '###k....qk#...',
        '###kk...kk####',
        '####kk#kk##F=*',
      ],
      solution: 'uldldldururrdldldduurrrrrrr',
      mustForm: ['PLATE IS YOU'],
    },
    {
      id: 'heavy-words',
      title: 'Heavy Words',
      hint: 'A sentence weighs something, wherever it is written.',
      // prettier-ignore
      rows: [
        'H=Y#p#####',
        '##.....#..',
        '##.F=*.#.f',
        '##.....#..',
        '##h....d..',
      ],
      solution: 'urulurddrudrrulddrrruur',
      mustBreak: ['FLAG IS WIN'],
    },
    {
      id: 'house-call',
      title: 'House Call',
      hint: 'That crate is going nowhere, but it can still have visitors.',
      legend: TWO_CHANNELS,
      // prettier-ignore
      rows: [
        'P#H=Y###F=*',
        '=....#...##',
        '.....d.q.##',
        '>.c..#...##',
        '...p.######',
        '#h...e...f.',
      ],
      solution: 'uludrdrrurulurrrurrdlllluldrdlddrrrrrr',
      mustForm: ['PLATE IS PUSH'],
    },
    {
      id: 'doorstop',
      title: 'Doorstop',
      hint: 'A gate will not shut on something that stands in it.',
      legend: TWO_CHANNELS,
      // prettier-ignore
      rows: [
        'H=Y..###F=*',
        '##..c###...',
        '##h.c#q#.f.',
        '##.p..d#...',
        '##.###.##e#',
        '##.#C#....#',
        '##.#=#....#',
        '##.C>..####',
      ],
      solution: 'ururdlddrluurdldrllddddrluuuurrrrddddlruuuuddrrruuu',
      mustBreak: ['CRATE IS PUSH'],
    },
    {
      id: 'self-evident',
      title: 'Self-Evident',
      hint: 'Two plates, one crate, and one gate too many.',
      legend: TWO_CHANNELS,
      // prettier-ignore
      rows: [
        '#D#H=Y#C=>#F=*',
        '#=####....####',
        '..>.##....#...',
        '###.d.p...#.f.',
        '#####...c.#...',
        '#####.#...##.#',
        '#####q..h..de#',
      ],
      solution: 'uurulldllullulrdrrllullrrdrrrurdddrdllrrrrrruuu',
      mustForm: ['GATE IS PUSH'],
    },
  ],
};

import { RULES_2_WORLD_LEGEND } from './legend.ts';
import type { BuiltInWorld } from './world-format.ts';

export const LOCKS_AND_KEYS_WORLD: BuiltInWorld = {
  version: 1,
  rules: 2,
  id: 'locks-and-keys',
  title: 'Locks and Keys',
  color: '#e8b04a',
  legend: RULES_2_WORLD_LEGEND,
  levels: [
    {
      id: 'skeleton-key',
      title: 'Skeleton Key',
      lesson:
        'When something OPEN moves into something SHUT, both are destroyed, even if one of them is STOP.',
      hint: 'Anything can be a key, but it turns only once. Choose your wall.',
      // prettier-ignore
      rows: [
        'H=Y###W=S&)',
        '###########',
        'K=...gwwwww',
        '=..(..wwttw',
        '>.....wttfw',
        '#..k..wwttw',
        '#h...gwwwww',
        '########F=*',
      ],
      solution: 'rruuruuldldrrrrrrr',
      mustForm: ['SKULL IS OPEN'],
    },
    {
      id: 'heart-of-stone',
      title: 'Heart of Stone',
      lesson: 'HAS names what a thing leaves behind when it is destroyed.',
      hint: 'Say what is inside the rock before you part with it.',
      // prettier-ignore
      rows: [
        'H=Y#A=~#V=*',
        '###########',
        '###R.V#gaaa',
        '#g......aaa',
        '#....r..aaa',
        '#.+.h...aaa',
        '#g.....aaaa',
        'R=>####aaaa',
      ],
      solution: 'ullldrrdruuudrrrr',
      mustForm: ['ROCK HAS HEART'],
    },
    {
      id: 'open-and-shut-case',
      title: 'Open-and-Shut Case',
      lesson: 'It works both ways round: something SHUT can also move into something OPEN.',
      hint: 'The last crate will never budge. What if it were a lock as well as a key?',
      // prettier-ignore
      rows: [
        'H=Y#####F=*',
        '###########',
        '##C=>&)####',
        '##...h#####',
        '##..c.cd.c#',
        '#D=(.####.#',
        '##....##ggg',
        '########gfg',
      ],
      solution: 'drllddlluurrddlurulrrrrrrddd',
      mustForm: ['CRATE IS OPEN'],
      mustBreak: ['GATE IS OPEN'],
    },
    {
      id: 'last-words',
      title: 'Last Words',
      hint: 'There is nothing to throw in the pond but the promise itself.',
      // prettier-ignore
      rows: [
        'H=Y###A=~',
        '#########',
        '##g.A.g##',
        '##..a..##',
        '##h+F..##',
        '###...=*#',
      ],
      solution: 'rdrruruuldrdldllulurdrurdul',
      mustForm: ['WATER HAS FLAG', 'FLAG IS WIN'],
    },
    {
      id: 'trojan-horse',
      title: 'Trojan Horse',
      hint: 'You need a pole three words long. Mind what it says when the gift arrives.',
      // prettier-ignore
      rows: [
        'H=Y#C=>#K=X',
        '###########',
        '.h..#######',
        '#+H.#####tt',
        '..C.ckkkdtf',
        '....=####tt',
        '#..#(######',
        'D=)#####F=*',
      ],
      solution: 'drurdlldldrdrulurluurdldrrrrr',
      mustForm: ['CRATE HAS HERO', 'CRATE IS OPEN'],
    },
    {
      id: 'fair-exchange',
      title: 'Fair Exchange',
      hint: 'You and the flag will be the end of each other, so you had both better make a will.',
      // prettier-ignore
      rows: [
        'F&D=)######',
        '#####f##gg#',
        '###....#.+.',
        '##..H..d...',
        '##h.+..#gg#',
        '###F.H=Y###',
        '###=#=#####',
        '###*#(#####',
      ],
      solution: 'rrlururrdrruurdrdlllldllrrululdduuru',
      mustForm: ['HERO HAS HERO', 'FLAG HAS HERO', 'HERO HAS FLAG'],
    },
  ],
};

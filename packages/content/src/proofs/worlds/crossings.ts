import { BUILT_IN_WORLD_LEGEND } from './legend.ts';
import type { BuiltInWorld } from './world-format.ts';

export const CROSSINGS_WORLD: BuiltInWorld = {
  version: 1,
  rules: 1,
  id: 'crossings',
  title: 'Crossings',
  color: '#6cb0ff',
  legend: BUILT_IN_WORLD_LEGEND,
  levels: [
    {
      id: 'crossroads',
      title: 'Crossroads',
      hint: 'One word can belong to two sentences.',
      // prettier-ignore
      rows: [
        '####F####',
        'g.#H=Y#.g',
        '....t....',
        'h...t...f',
        '..*.t....',
        'g.......g',
      ],
      solution: 'drrrdruurrrr',
      mustForm: ['FLAG IS WIN'],
    },
    {
      id: 'bunting',
      title: 'Bunting',
      hint: 'What a word has changed stays changed when the word moves on.',
      // prettier-ignore
      rows: [
        '##W=S#w#H=Y',
        'g.=#..w..##',
        '......w....',
        '.h..F.w...#',
        '......w..=*',
        'g.....w..##',
      ],
      solution: 'urrrrdlldlulurrrrrrurddll',
      mustForm: ['WALL IS FLAG', 'FLAG IS WIN'],
    },
    {
      id: 'inside-help',
      title: 'Inside Help',
      hint: 'There is room in you for one more, but mind all your feet.',
      // prettier-ignore
      rows: [
        '#..H=Y#F=.##',
        'k....k###.##',
        '.B.&..#.....',
        '..h...#.#.*.',
        'k....k#b....',
        'kk.f.k######',
        'K=X#########',
      ],
      solution: 'luurrrdldluuddrrrruldluuudddd',
      mustForm: ['BUG IS YOU', 'FLAG IS WIN'],
    },
    {
      id: 'already-there',
      title: 'Already There',
      hint: 'STOP keeps you from arriving. It says nothing about staying.',
      legend: { $: [{ word: 'win' }, { word: 'stop' }] },
      // prettier-ignore
      rows: [
        'H=Y#R=>#',
        '##.....g',
        '##.#....',
        'F=$.f.h.',
        '#....r..',
        '#g.....g',
      ],
      solution: 'uullllddrddllurdrudrrurull',
      mustBreak: ['FLAG IS WIN'],
    },
    {
      id: 'change-of-heart',
      title: 'Change of Heart',
      hint: 'You can change only once, so have it all said when you do.',
      // prettier-ignore
      rows: [
        'B&H=Y##',
        '##=####',
        'g.....g',
        '.B.#.V.',
        '...&...',
        '##.h.##',
        '##V=*##',
      ],
      solution: 'ruldlulluurdldruurrrddrurulll',
      mustForm: ['HERO IS BUG', 'HERO IS HEART'],
    },
    {
      id: 'shoreline',
      title: 'Shoreline',
      hint: 'Wall stops you before a step, and lava burns you after it.',
      // prettier-ignore
      rows: [
        'H=Y#F=*#######',
        '##h....llllll#',
        '##.###.wlllllg',
        'W=W=.#.wwlllwf',
        '#......wwwlwwg',
        '#..L..#wwwwww#',
        '##...##wwwwww#',
        'W=S#L=X#######',
      ],
      solution: 'dddldrdrulurddrurulldlurrrruurrdrdrrurr',
      mustForm: ['WALL IS LAVA', 'LAVA IS WALL'],
      mustBreak: ['WALL IS WALL'],
    },
  ],
};

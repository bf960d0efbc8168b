import { BUILT_IN_WORLD_LEGEND } from './legend.ts';
import type { BuiltInWorld } from './world-format.ts';

export const CLOCKWORK_WORLD: BuiltInWorld = {
  version: 1,
  rules: 1,
  id: 'clockwork',
  title: 'Clockwork',
  color: '#c89cff',
  legend: BUILT_IN_WORLD_LEGEND,
  levels: [
    {
      id: 'errand',
      title: 'Errand',
      hint: 'Give the bug its orders, and then give it time.',
      // prettier-ignore
      rows: [
        'H=Y######F',
        '#########=',
        'b.*.......',
        '##########',
        'B=.M..####',
        '###..h.f.#',
        '###......#',
      ],
      solution: 'ulldrrrrww',
      mustForm: ['BUG IS MOVE', 'FLAG IS WIN'],
    },
    {
      id: 'tick-tock',
      title: 'Tick, Tock',
      hint: 'Count to three, and change your footing on the beat.',
      legend: { '1': { thing: 'rock', steps: 'wwrwwl' } },
      // prettier-ignore
      rows: [
        'H=Y###KL##F=*',
        '######==#####',
        '#####1X1.####',
        '#############',
        '##lllkllllk##',
        '..llkkkklkk..',
        'h.llllkkkll.f',
        '..llllkkkkl..',
        '##lllllkkkk##',
      ],
      solution: 'uwwwwrrrrrururddrrrrr',
      mustForm: ['LAVA IS DEFEAT'],
      mustBreak: ['SKULL IS DEFEAT'],
    },
    {
      id: 'long-stride',
      title: 'Long Stride',
      hint: 'Two steps clear a ditch. How would you take only one?',
      // prettier-ignore
      rows: [
        'H=Y#A=~#######',
        '=###aaaaaaaaaa',
        '.M..a.a.aaF=.a',
        '#..haaaaaaa..a',
        '#...aaa.aa...a',
        'aaaaaaa.a..*.a',
        'aaaa.aaaaa...a',
        'aaa.f.a.a.a..a',
        'aaaa.aaaaaaaaa',
      ],
      solution: 'ullwrrdwrrdlrwuudlwdllw',
      mustForm: ['HERO IS MOVE', 'FLAG IS WIN'],
    },
    {
      id: 'stopped-clock',
      title: 'Stopped Clock',
      hint: 'A rock goes the way it was last pushed, for as long as it is told to.',
      legend: { '1': { thing: 'rock', facing: 'down' } },
      // prettier-ignore
      rows: [
        'H=Y#R=>#L=X#',
        '############',
        '##R##.1.#A=~',
        '##=##...####',
        '..M..h..llpa',
        '.##.....####',
        '....###.#F=*',
        '#######.####',
        '#######..d.f',
      ],
      solution: 'uruulddudlurlullrdrrrrdddrrrr',
      mustBreak: ['ROCK IS MOVE'],
    },
    {
      id: 'ratchet',
      title: 'Ratchet',
      hint: 'The bug counts its steps, even those that it cannot take.',
      legend: {
        '1': { thing: 'bug', steps: 'rrddlluu' },
        '2': [{ thing: 'lava' }, { word: 'win' }],
      },
      // prettier-ignore
      rows: [
        'H=Y#L=X#####',
        '=###....ll##',
        '.S..1...lllF',
        '####....lll=',
        '###.....ll2.',
        '###.h...lll#',
        '###.f...lll#',
        '####....ll##',
      ],
      solution: 'uuuuwwwdlllrrrdldddrwwuuddrrwwlllw',
      mustForm: ['HERO IS STOP', 'FLAG IS WIN'],
    },
    {
      id: 'qed',
      title: 'Q.E.D.',
      hint: 'Lay it all out, for there and for back. Then let go, and wait.',
      // prettier-ignore
      rows: [
        'V=V##H##B#H',
        '=###v=..t.t',
        't....Y..t.t',
        '.BHM.#####&',
        '..h..#B=M#*',
      ],
      solution: 'lulurrlddrulurddrrulldlururwwwwwwwwwwwwww',
      mustForm: ['HERO IS BUG', 'HEART IS MOVE', 'BUG IS HERO', 'HERO IS WIN'],
      mustBreak: ['HERO IS YOU'],
    },
  ],
};

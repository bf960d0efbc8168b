import { RULES_2_WORLD_LEGEND } from './legend.ts';
import type { BuiltInWorld } from './world-format.ts';

export const FINE_PRINT_WORLD: BuiltInWorld = {
  version: 1,
  rules: 2,
  id: 'fine-print',
  title: 'Fine Print',
  color: '#d7a0ff',
  legend: RULES_2_WORLD_LEGEND,
  levels: [
    {
      id: 'on-second-thought',
      title: 'On Second Thought',
      lesson: 'NOT after IS cancels a rule, even one that is written somewhere else.',
      hint: 'That NOT is spoiling the wrong sentence.',
      // prettier-ignore
      rows: [
        'H=Y#####W=S',
        '###...#####',
        '###..h....g',
        '#F=!*...www',
        '###.....wfw',
        '#W=.S#..www',
        '######g...g',
      ],
      solution: 'llddrruldrrrrr',
      mustForm: ['WALL IS NOT STOP', 'FLAG IS WIN'],
    },
    {
      id: 'everything-else',
      title: 'Everything Else',
      lesson:
        'NOT before the first noun makes a rule speak of every other kind of thing, but never of words.',
      hint: 'Excuse the wall, and the grass stops you instead. But a sentence has two ends.',
      // prettier-ignore
      rows: [
        'H=Y##w##F=*',
        '####.w.####',
        '.h...w..ggg',
        '..!..w..gfg',
        '....##..ggg',
        'g...W=S#...',
        '##..##....g',
      ],
      solution: 'drurddurrrdduurrr',
      mustForm: ['NOT WALL IS STOP'],
    },
    {
      id: 'word-for-word',
      title: 'Word for Word',
      lesson: 'TEXT is a noun that stands for all the words on the board.',
      hint: 'Nobody can get in there to push them. They will have to walk.',
      // prettier-ignore
      rows: [
        'H=Y##F....',
        '#####...#.',
        '....#=.f..',
        'h"..#.#...',
        '..=Y#....*',
      ],
      solution: 'urduullllrr',
      mustForm: ['TEXT IS YOU', 'FLAG IS WIN'],
    },
    {
      id: 'double-negative',
      title: 'Double Negative',
      lesson: 'Two NOTs in a row cancel each other.',
      hint: 'You cannot take it back, but the bug can say it again. First lend it a word, without ever being short of one.',
      // prettier-ignore
      rows: [
        'g####...#',
        '#..#..!..',
        '..h!.#...',
        '...#H.*..',
        '.=..=..b.',
        '#..#Y...#',
      ],
      solution: 'dlldrrrluurdllurruuull',
      mustForm: ['NOT HERO IS YOU', 'HERO IS WIN'],
    },
    {
      id: 'erratum',
      title: 'Erratum',
      hint: 'Words would wear away, if only you could walk on them. Tread on two, and save one for the gap.',
      // prettier-ignore
      rows: [
        'g#F=!S*#g',
        '####...f#',
        'H##"=.>.#',
        '=##=#.!.#',
        'Y##?#h..#',
      ],
      solution: 'rruldlurruulludrddluurr',
      mustForm: ['TEXT IS NOT PUSH', 'FLAG IS WIN'],
      mustBreak: ['FLAG IS NOT STOP'],
    },
    {
      id: 'in-name-only',
      title: 'In Name Only',
      lesson: 'A thing that becomes TEXT turns into the word for itself.',
      hint: 'You are the missing word. Stand where it names an heir, who will have one move to escape the same fate.',
      // prettier-ignore
      rows: [
        'v#R#H=Y#v',
        '##=#=####',
        '......###',
        '=..r..##R',
        '*.."..##=',
        '#.h#..##>',
      ],
      solution: 'ururuldrrddluruldlullurrlll',
      mustForm: ['HERO IS TEXT', 'ROCK IS HERO', 'HERO IS WIN'],
    },
  ],
};

import type { BuiltInWorld } from '../world-format.ts';

/** How to read a rule, form one and break one. */
export const BASICS: BuiltInWorld['levels'] = [
  {
    id: 'first-steps',
    title: 'First Steps',
    lesson: 'The words are the rules: move the thing that is YOU onto one that is WIN.',
    hint: 'Walk round the block to the flag.',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g.......g',
      '....#....',
      '.h..#..f.',
      '.........',
      'gg.....gg',
    ],
    solution: 'drrrrurr',
  },
  {
    id: 'paper-wall',
    title: 'Paper Wall',
    lesson:
      'Plain grey blocks always bar the way. Anything else bars it only while a rule says that it is STOP.',
    hint: 'Read the rules again. Which of them is about walls?',
    // prettier-ignore
    rows: [
      'H=Y#r#F=*',
      '....rr...',
      '.h.rr..f.',
      '....rr...',
      'g...w...g',
      'gg..w..gg',
      'R=S#r####',
    ],
    solution: 'ddrrrrruur',
  },
  {
    id: 'delivery',
    title: 'Delivery',
    lesson:
      'Things that are PUSH move when you walk into them, even several in a row. If one gets stuck, you can undo.',
    hint: 'Once you are through the door, stop pushing and walk round.',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      'g..w....g',
      '...w...ww',
      'h.cc....f',
      '...w...ww',
      'g..w....g',
      'C=>###W=S',
    ],
    solution: 'rrrrurrdrr',
  },
  {
    id: 'mind-the-gap',
    title: 'Mind the Gap',
    lesson: 'You can push words. A sentence that reads left to right becomes a rule.',
    hint: 'The flag wins nothing until a sentence says that it does.',
    // prettier-ignore
    rows: [
      'H=Y######',
      'gg.F.*.gg',
      'g.......g',
      '.h.=...f.',
      'g.......g',
    ],
    solution: 'rrdruudrrr',
    mustForm: ['FLAG IS WIN'],
  },
  {
    id: 'keep-off-the-grass',
    title: 'Keep Off the Grass',
    lesson: 'A rule holds only while its words stay in line.',
    hint: 'Pushing a sentence along keeps it whole. Try it from the side.',
    // prettier-ignore
    rows: [
      'H=Y###F=*',
      '......ggg',
      '.....gg.g',
      'hG=S.g.f.',
      '.....gg.g',
      '......ggg',
    ],
    solution: 'urrdrrrrr',
    mustBreak: ['GRASS IS STOP'],
  },
  {
    id: 'staircase',
    title: 'Staircase',
    lesson: 'A sentence can also be read from top to bottom.',
    hint: 'These three words will never share a row. What else could they share?',
    // prettier-ignore
    rows: [
      'H#h.F..gg',
      '=#...=..g',
      'Y#gf..*..',
    ],
    solution: 'rrrldrdll',
    mustForm: ['FLAG IS WIN'],
  },
];

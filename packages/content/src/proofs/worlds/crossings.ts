import { LEGEND } from './legend.ts';
import type { World } from './world.ts';

export const CROSSINGS: World = {
  version: 1,
  rules: 1,
  id: 'crossings',
  title: 'Crossings',
  legend: LEGEND,
  levels: [
    {
      id: 'renamed',
      title: 'Renamed',
      hint: 'A rock need not stay a rock.',
      // prettier-ignore
      rows: [
        'H=Y#F=*',
        'R=.Fh.r',
      ],
      solution: 'lrrr',
      mustForm: ['ROCK IS FLAG'],
    },
  ],
};

import { LEGEND } from './legend.ts';
import type { World } from './world.ts';

export const CRATES_AND_GATES: World = {
  version: 1,
  rules: 1,
  id: 'crates-and-gates',
  title: 'Crates and Gates',
  legend: LEGEND,
  levels: [
    {
      id: 'weight',
      title: 'Weight',
      hint: 'Something must stay on the plate.',
      // prettier-ignore
      rows: [
        'H=Y#F=*',
        'C=>####',
        '.hcp#..',
        '....d.f',
      ],
      solution: 'rdrrrr',
    },
  ],
};

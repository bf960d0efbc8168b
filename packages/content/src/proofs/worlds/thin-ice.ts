import { LEGEND } from './legend.ts';
import type { World } from './world.ts';

export const THIN_ICE: World = {
  version: 1,
  rules: 1,
  id: 'thin-ice',
  title: 'Thin Ice',
  legend: LEGEND,
  levels: [
    {
      id: 'ford',
      title: 'Ford',
      hint: 'Water takes one thing, and is gone.',
      // prettier-ignore
      rows: [
        'H=Y#F=*',
        'R=>#A=~',
        '#######',
        'hr.a..f',
      ],
      solution: 'rrrrrr',
    },
  ],
};

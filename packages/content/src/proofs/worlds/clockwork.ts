import { LEGEND } from './legend.ts';
import type { World } from './world.ts';

export const CLOCKWORK: World = {
  version: 1,
  rules: 1,
  id: 'clockwork',
  title: 'Clockwork',
  legend: LEGEND,
  levels: [
    {
      id: 'patience',
      title: 'Patience',
      hint: 'Let it come to you.',
      // prettier-ignore
      rows: [
        'H=Y#B=*',
        'B=M####',
        '####b.h',
      ],
      solution: 'l',
    },
  ],
};

import { LEGEND } from './legend.ts';
import type { World } from './world.ts';

export const FIRST_RULES: World = {
  version: 1,
  rules: 1,
  id: 'first-rules',
  title: 'First Rules',
  legend: LEGEND,
  levels: [
    {
      id: 'say-so',
      title: 'Say So',
      hint: 'Finish the sentence.',
      // prettier-ignore
      rows: [
        'H=Y...',
        'F=.*h.',
        '......',
        '....f.',
      ],
      solution: 'ldrd',
      mustForm: ['FLAG IS WIN'],
    },
  ],
};

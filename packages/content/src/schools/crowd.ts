import { keepAllies } from '../allies.ts';
import type { SchoolKind } from '../types/school.ts';

export const crowd: SchoolKind = {
  name: 'Crowd',
  text: 'Favour and coins',
  bonus: {
    name: 'Darling',
    text: 'Coins come to you from afar. At Favour ×4 or more, you deal 25% more damage.',
    changes: [{ stat: 'magnetRange', times: 3 }],
    damageBonus: { when: { type: 'favour', minLevel: 4 }, times: 1.25 },
  },
  mastery: {
    name: 'People’s Champion',
    text: 'At Favour ×3 the stands throw 3 spears a second, of 50 damage. At ×5 they loose a lion.',
    fallbackShotLook: 'javelin',
    triggers: [
      {
        on: 'tick',
        when: { type: 'favour', minLevel: 3 },
        every: 10,
        target: { enemies: 1 },
        effect: { type: 'area', look: 'spearfall', radius: 2, ticks: 10, damage: 50 },
      },
      { ...keepAllies('lion', 1), when: { type: 'favour', minLevel: 5 } },
    ],
  },
};

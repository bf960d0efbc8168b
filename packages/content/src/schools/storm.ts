import type { SchoolKind } from '../types/school.ts';

export const storm: SchoolKind = {
  name: 'Storm',
  text: 'Chains and stuns',
  bonus: {
    name: 'Charged',
    text: 'Every third hit leaps on to 3 enemies, for 10 damage each.',
    triggers: [{ on: 'hit', every: 3, effect: { type: 'chain', leaps: 3, reach: 14, damage: 10 } }],
  },
  mastery: {
    name: 'Eye of the Storm',
    text: 'Every hit forks through 4 enemies for 16 damage. Each second, bolts of 50 damage stun 2 enemies.',
    fallbackShotLook: 'storm-shot',
    triggers: [
      { on: 'hit', effect: { type: 'chain', leaps: 4, reach: 18, damage: 16 } },
      {
        on: 'tick',
        every: 30,
        target: { enemies: 2 },
        effect: {
          type: 'area',
          look: 'thunderbolt',
          radius: 3.5,
          ticks: 6,
          damage: 50,
          stunTicks: 20,
        },
      },
    ],
  },
};

import type { SchoolKind } from '../types/school.ts';

export const blade: SchoolKind = {
  name: 'Blade',
  text: 'Piercing, orbiting and returning steel',
  bonus: {
    name: 'Keen Edge',
    text: 'Your shots pierce 1 more enemy, and 1 more blade orbits you.',
    changes: [
      { stat: 'pierce', add: 1 },
      { stat: 'blades', add: 1 },
    ],
  },
  mastery: {
    name: 'Wheel of Swords',
    text: '8 more blades join a wheel that widens and narrows around you. Blades cut twice as hard.',
    fallbackShotLook: 'dagger',
    changes: [
      { stat: 'blades', add: 8 },
      { stat: 'bladeDamage', times: 2 },
      { stat: 'wheelWidening', add: 13 },
    ],
  },
};

import type { SchoolKind } from '../types/school.ts';

export const wind: SchoolKind = {
  name: 'Wind',
  text: 'Dashing through things',
  bonus: {
    name: 'Fleet',
    text: 'Your dash comes back 15% sooner, and cuts each enemy that it passes for 30 damage.',
    changes: [{ stat: 'dashCooldownTicks', times: 0.85 }],
    triggers: [{ on: 'dash_through', effect: { type: 'damage', damage: 30 } }],
  },
  mastery: {
    name: 'Mirage',
    text: 'Each dash leaves a double, up to 4, that fires your gun at 70% strength for 8 seconds.',
    fallbackShotLook: 'wind-shot',
    triggers: [{ on: 'dash', effect: { type: 'ally', ally: 'double', max: 4, ticks: 240 } }],
  },
};

import type { BurnSpec } from '../types/effect.ts';
import type { SchoolKind } from '../types/school.ts';

const SCORCH: BurnSpec = { ticks: 60, damagePerSecond: 8 };

export const flame: SchoolKind = {
  name: 'Flame',
  text: 'Burning, and kills that spread it',
  bonus: {
    name: 'Scorch',
    text: 'Hits burn: 8 damage a second for 2 seconds. A burning enemy’s death spreads that fire.',
    triggers: [
      { on: 'hit', effect: { type: 'ignite', ...SCORCH } },
      {
        on: 'kill',
        when: { type: 'enemy_burning' },
        effect: { type: 'area', look: 'flare', radius: 6, ticks: 5, damage: 0, burn: SCORCH },
      },
    ],
  },
  mastery: {
    name: 'River of Fire',
    text: 'Your gun pours piercing blue fire, which burns: 30 damage a second for 2 seconds.',
    shotLook: 'blue-fire',
    changes: [
      { stat: 'shotsPerSecond', times: 3 },
      { stat: 'damage', times: 0.6 },
      { stat: 'pierce', add: 2 },
      { stat: 'shotRadius', add: 0.8 },
      { stat: 'shotUnitsPerSecond', times: 0.75 },
      { stat: 'swayTurns', add: 0.025 },
    ],
    triggers: [{ on: 'hit', effect: { type: 'ignite', ticks: 60, damagePerSecond: 30 } }],
  },
};

import { fan, ring } from '../enemies/steps.ts';
import { WEB } from '../hazards.ts';
import type { GladiatorKind } from '../vocabulary/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

export const thraex: GladiatorKind = {
  name: 'Thraex',
  text: 'Frail, with two dashes and a rapid gun of short range',
  stats: {
    ...BASE_STATS,
    maxHealth: 3,
    unitsPerSecond: 22,
    dashes: 2,
    damage: 7,
    shotsPerSecond: 8,
    range: 20,
    shotUnitsPerSecond: 78,
  },
  shotLook: 'needle',
  triggers: [],
  special: {
    name: 'Stillness',
    text: 'Everything else slows for three seconds',
    effects: [{ type: 'still', ticks: 90 }],
  },
  mirror: {
    gun: [fan('mirror', 1, 44), fan('mirror', 1, 34)],
    special: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: { ...WEB, radius: 28, activeTicks: 90 },
      },
      ring(18, 13),
    ],
  },
};

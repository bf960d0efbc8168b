import { fanVolley, ringVolley } from '../enemies/step-builders.ts';
import { ENEMY_NET } from '../hazards.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

export const thraex: GladiatorKind = {
  name: 'Thraex',
  text: 'Frail, with two dashes and a rapid gun of short range',
  stats: {
    ...BASE_STATS,
    maxHealth: 3,
    unitsPerSecond: 22,
    dashes: 2,
    dashCooldownTicks: 42,
    damage: 6,
    shotsPerSecond: 7,
    range: 20,
    specialRate: 0.55,
    shotUnitsPerSecond: 78,
  },
  shotLook: 'needle',
  special: {
    name: 'Stillness',
    text: 'Everything else slows for three seconds',
    effects: [{ type: 'slow_motion', ticks: 90 }],
  },
  mirror: {
    gun: [fanVolley('mirror', 1, 44), fanVolley('mirror', 1, 34)],
    special: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: { ...ENEMY_NET, radius: 28, activeTicks: 90 },
      },
      ringVolley(18, 13),
    ],
  },
};

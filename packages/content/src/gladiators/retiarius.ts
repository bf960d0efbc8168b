import { fanVolley, ringVolley } from '../enemies/step-builders.ts';
import { ENEMY_NET } from '../hazards.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

export const retiarius: GladiatorKind = {
  name: 'Retiarius',
  text: 'Quick and light, with a slow trident that pierces',
  stats: {
    ...BASE_STATS,
    maxHealth: 4,
    unitsPerSecond: 22,
    damage: 16,
    shotsPerSecond: 1.8,
    shotUnitsPerSecond: 54,
    range: 32,
    pierce: 2,
  },
  shotLook: 'trident',
  special: {
    name: 'Net',
    text: 'Drags a crowd together, and holds it for three seconds',
    effects: [
      {
        type: 'area',
        look: 'net',
        radius: 12,
        ticks: 90,
        damage: 50,
        holdTicks: 90,
        throwRange: 34,
      },
    ],
  },
  mirror: {
    gun: [fanVolley('mirror', 3, 32, 0.008)],
    special: [
      { type: 'hazard', at: 'player', count: 1, scatter: 0, hazard: { ...ENEMY_NET, radius: 11 } },
      ringVolley(18, 13),
    ],
  },
};

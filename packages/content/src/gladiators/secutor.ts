import { fanVolley } from '../enemies/step-builders.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

export const secutor: GladiatorKind = {
  name: 'Secutor',
  text: 'Balanced, with a steady bolt',
  stats: BASE_STATS,
  shotLook: 'bolt',
  special: {
    name: 'Lance',
    text: 'A beam across the arena, through enemies and their shots',
    effects: [
      {
        type: 'area',
        look: 'lance',
        radius: 2.2,
        length: 90,
        ticks: 9,
        damage: 110,
        push: 3,
        shots: 'destroy',
      },
    ],
  },
  mirror: {
    gun: [fanVolley('mirror', 1, 38)],
    special: [
      {
        type: 'beams',
        count: 1,
        turnsPerSecond: 0,
        hazard: {
          look: 'ray',
          name: 'your own Lance',
          radius: 2.2,
          warnTicks: 24,
          activeTicks: 12,
        },
      },
    ],
  },
};

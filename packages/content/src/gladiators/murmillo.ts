import { fanVolley, ringVolley } from '../enemies/step-builders.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

export const murmillo: GladiatorKind = {
  name: 'Murmillo',
  text: 'Tough and slow, with a short scatter and a dash that rams',
  stats: {
    ...BASE_STATS,
    maxHealth: 6,
    unitsPerSecond: 17,
    damage: 6,
    shotsPerSecond: 1.8,
    shotsPerVolley: 5,
    fanTurns: 0.022,
    range: 19,
  },
  shotLook: 'pellet',
  trait: {
    name: 'Ram',
    triggers: [
      {
        on: 'dash',
        effect: {
          type: 'area',
          look: 'ram',
          radius: 2.2,
          length: 11,
          ticks: 6,
          damage: 30,
          push: 7,
        },
      },
    ],
  },
  special: {
    name: 'Shockwave',
    text: 'Throws enemies back, and returns their shots',
    effects: [
      {
        type: 'area',
        look: 'shockwave',
        radius: 18,
        ticks: 10,
        damage: 50,
        push: 20,
        shots: 'return',
      },
    ],
  },
  mirror: {
    gun: [fanVolley('mirror', 3, 22, 0.06)],
    special: [
      {
        type: 'hazard',
        at: 'self',
        count: 1,
        scatter: 0,
        hazard: {
          look: 'burst',
          name: 'your own Shockwave',
          radius: 17,
          warnTicks: 36,
          activeTicks: 5,
          heavy: true,
        },
      },
      ringVolley(14, 12),
    ],
  },
};

import { fanVolley, ringVolley } from '../enemies/step-builders.ts';
import { PIERCE_ALL } from '../tuning.ts';
import type { GladiatorKind } from '../types/gladiator.ts';
import { BASE_STATS } from './base-stats.ts';

/** Its gun is a sword stroke: a wide shot that flies a very short way, so gun upgrades apply. */
export const dimachaerus: GladiatorKind = {
  name: 'Dimachaerus',
  text: 'Two swords at arm’s length, which cut crowds and their shots',
  unlockable: true,
  stats: {
    ...BASE_STATS,
    maxHealth: 4,
    unitsPerSecond: 23,
    damage: 17,
    shotsPerSecond: 3,
    range: 9,
    shotUnitsPerSecond: 60,
    shotRadius: 3,
    fanTurns: 0.08,
    pierce: 3,
    shotsCutShots: 1,
  },
  shotLook: 'slash',
  trait: {
    name: 'Lunge',
    triggers: [{ on: 'dash_through', effect: { type: 'damage', damage: 30 } }],
  },
  special: {
    name: 'Steel Storm',
    text: 'Throws a ring of swords, which cut on the way out and back',
    effects: [
      {
        type: 'shots',
        look: 'sword',
        count: 14,
        damage: 45,
        range: 28,
        hitRadius: 1.6,
        unitsPerSecond: 50,
        pierce: PIERCE_ALL,
        returns: true,
      },
    ],
  },
  mirror: {
    gun: [fanVolley('mirror', 2, 26, 0.05)],
    special: [ringVolley(14, 18), ringVolley(10, 11)],
  },
};

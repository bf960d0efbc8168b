import type { UpgradeKind } from '../types/upgrade.ts';

/** Upgrades that are offered only to a player who has both of the upgrades in `fusionOf`. */
export const FUSIONS: Readonly<Record<string, UpgradeKind>> = {
  wildfire: {
    name: 'Wildfire',
    icon: 'gun',
    text: 'Kills leave a pool of fire for 3 seconds: 50 damage a second.',
    limit: 1,
    fusionOf: ['pitch', 'pyre'],
    triggers: [
      {
        on: 'kill',
        effect: { type: 'area', look: 'ember', radius: 4, ticks: 90, damage: 10, pulseTicks: 6 },
      },
    ],
  },
  tempest: {
    name: 'Tempest',
    icon: 'dash',
    text: 'Your dash ends in lightning that strikes 6 enemies for 40 damage each.',
    limit: 1,
    fusionOf: ['lightning', 'thunderclap'],
    triggers: [{ on: 'dash_end', effect: { type: 'chain', leaps: 6, reach: 24, damage: 40 } }],
  },
  whirlwind: {
    name: 'Whirlwind',
    icon: 'body',
    text: 'Four more blades, and a dash that comes back sooner.',
    limit: 1,
    fusionOf: ['circling-blades', 'second-wind'],
    changes: [
      { stat: 'blades', add: 4 },
      { stat: 'dashCooldownTicks', times: 0.75 },
    ],
  },
  'hall-of-mirrors': {
    name: 'Hall of Mirrors',
    icon: 'dash',
    text: 'Each parry sends a beam back across the arena, for 60 damage.',
    limit: 1,
    fusionOf: ['ricochet', 'riposte'],
    triggers: [
      {
        on: 'parry',
        effect: { type: 'area', look: 'glare', radius: 1.2, length: 90, ticks: 6, damage: 60 },
      },
    ],
  },
  hailstorm: {
    name: 'Hailstorm',
    icon: 'gun',
    text: 'Kills also loose 3 seekers of 20 damage.',
    limit: 1,
    fusionOf: ['shrapnel', 'scent'],
    triggers: [
      {
        on: 'kill',
        effect: { type: 'shots', look: 'seeker', count: 3, damage: 20, range: 45, turns: 0.08 },
      },
    ],
  },
  phalanx: {
    name: 'Phalanx',
    icon: 'gun',
    text: 'Two more shots in each volley, packed closer.',
    limit: 1,
    fusionOf: ['fork', 'skewer'],
    changes: [
      { stat: 'shotsPerVolley', add: 2 },
      { stat: 'fanTurns', times: 0.7 },
    ],
  },
  apotheosis: {
    name: 'Apotheosis',
    icon: 'special',
    text: 'Your special gives back 40% of its charge.',
    limit: 1,
    fusionOf: ['echo', 'zeal'],
    triggers: [{ on: 'special', effect: { type: 'charge', share: 0.4 } }],
  },
};

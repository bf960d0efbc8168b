import type { UpgradeKind } from '../vocabulary/upgrade.ts';

export const GUN_UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  whetstone: {
    name: 'Whetstone',
    icon: 'gun',
    text: 'Your shots hit harder.',
    limit: 3,
    changes: [{ stat: 'damage', times: 1.3 }],
  },
  'quick-hands': {
    name: 'Quick Hands',
    icon: 'gun',
    text: 'Your gun fires faster.',
    limit: 3,
    changes: [{ stat: 'shotsPerSecond', times: 1.3 }],
  },
  fork: {
    name: 'Fork',
    icon: 'gun',
    text: 'One more shot in each volley, all a little weaker.',
    limit: 2,
    changes: [
      { stat: 'shotsPerVolley', add: 1 },
      { stat: 'damage', times: 0.8 },
    ],
  },
  skewer: {
    name: 'Skewer',
    icon: 'gun',
    text: 'Shots pass through enemies, and fly further.',
    limit: 2,
    changes: [
      { stat: 'pierce', add: 2 },
      { stat: 'range', times: 1.2 },
    ],
  },
  ricochet: {
    name: 'Ricochet',
    icon: 'gun',
    text: 'Shots bounce off walls, and off one enemy to the next.',
    limit: 2,
    changes: [{ stat: 'bounces', add: 1 }],
  },
  scent: {
    name: 'Scent',
    icon: 'gun',
    text: 'Shots curve toward the nearest enemy, and fly further.',
    limit: 1,
    changes: [
      { stat: 'homingTurnsPerSecond', add: 1.5 },
      { stat: 'range', times: 1.25 },
    ],
  },
  lightning: {
    name: 'Lightning',
    icon: 'gun',
    text: 'Each hit leaps on to 2 nearby enemies, for 5 damage each.',
    limit: 1,
    triggers: [{ on: 'hit', effect: { type: 'chain', leaps: 2, reach: 12, damage: 5 } }],
  },
  pitch: {
    name: 'Pitch',
    icon: 'gun',
    text: 'Hits set enemies alight: 12 damage a second for 3 seconds.',
    limit: 1,
    triggers: [{ on: 'hit', effect: { type: 'ignite', ticks: 90, damagePerSecond: 12 } }],
  },
  shrapnel: {
    name: 'Shrapnel',
    icon: 'gun',
    text: 'Kills burst into 6 shards of 10 damage.',
    limit: 1,
    triggers: [
      { on: 'kill', effect: { type: 'shots', look: 'shard', count: 6, damage: 10, range: 12 } },
    ],
  },
  'blood-oath': {
    name: 'Blood Oath',
    icon: 'gun',
    text: 'Double damage, for two of your hearts.',
    limit: 1,
    bargain: true,
    changes: [
      { stat: 'damage', times: 2 },
      { stat: 'maxHealth', add: -2 },
    ],
  },
};

import type { UpgradeKind } from '../types/upgrade.ts';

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
    text: 'Your shots deal double damage, for two of your hearts.',
    limit: 1,
    bargain: true,
    changes: [
      { stat: 'damage', times: 2 },
      { stat: 'maxHealth', add: -2 },
    ],
  },
  splinter: {
    name: 'Splinter',
    icon: 'gun',
    text: 'Each hit splits into 2 shards that fly sideways, for 7 damage each.',
    limit: 1,
    triggers: [
      {
        on: 'hit',
        effect: { type: 'shots', look: 'shard', count: 2, damage: 7, range: 14, turns: 0.25 },
      },
    ],
  },
  rearguard: {
    name: 'Rearguard',
    icon: 'gun',
    text: 'Every second volley also sends a shot behind you, for 14 damage.',
    limit: 1,
    triggers: [
      {
        on: 'volley',
        every: 2,
        effect: { type: 'shots', look: 'seeker', count: 1, damage: 14, range: 40, turns: 0.5 },
      },
    ],
  },
  pyre: {
    name: 'Pyre',
    icon: 'gun',
    text: 'Kills explode for 15 damage.',
    limit: 1,
    triggers: [
      { on: 'kill', effect: { type: 'area', look: 'blast', radius: 5, ticks: 6, damage: 15 } },
    ],
  },
  concussion: {
    name: 'Concussion',
    icon: 'gun',
    text: 'Every third hit stuns a common enemy for 1 second.',
    limit: 1,
    triggers: [{ on: 'hit', every: 3, effect: { type: 'stun', ticks: 30 } }],
  },
  glare: {
    name: 'Glare',
    icon: 'gun',
    text: 'Every sixth volley adds a beam across the arena, for 25 damage.',
    limit: 1,
    triggers: [
      {
        on: 'volley',
        every: 6,
        effect: { type: 'area', look: 'glare', radius: 0.9, length: 90, ticks: 5, damage: 25 },
      },
    ],
  },
  'heavy-shot': {
    name: 'Heavy Shot',
    icon: 'gun',
    text: 'Far harder shots that pierce, and far fewer of them.',
    limit: 1,
    bargain: true,
    changes: [
      { stat: 'damage', times: 2.2 },
      { stat: 'shotsPerSecond', times: 0.6 },
      { stat: 'pierce', add: 1 },
    ],
  },
};

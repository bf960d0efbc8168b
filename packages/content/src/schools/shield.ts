import type { GameplayEffect } from '../types/effect.ts';
import type { SchoolKind } from '../types/school.ts';

const GATHER: GameplayEffect = {
  type: 'gather',
  count: 8,
  impact: { type: 'area', look: 'skyfall', radius: 6, ticks: 10, damage: 80 },
};

export const shield: SchoolKind = {
  name: 'Shield',
  text: 'Parries and returned shots',
  bonus: {
    name: 'Deflection',
    text: 'Your shots rebound off 1 more wall. Each parried shot seeks an enemy, for 30 damage.',
    changes: [{ stat: 'bounces', add: 1 }],
    triggers: [
      {
        on: 'parry',
        target: 'aimed',
        effect: {
          type: 'shots',
          look: 'reflected',
          count: 1,
          damage: 30,
          range: 60,
          homingTurnsPerSecond: 2,
        },
      },
    ],
  },
  mastery: {
    name: 'Skyfall',
    text: 'Parried shots gather overhead, with 3 more each second. All 8 then fall, for 80 damage each.',
    fallbackShotLook: 'light-shot',
    triggers: [
      { on: 'parry', effect: GATHER },
      { on: 'tick', every: 10, effect: GATHER },
    ],
  },
};

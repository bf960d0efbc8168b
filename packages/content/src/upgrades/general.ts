import type { UpgradeKind } from '../types/upgrade.ts';

/** Upgrades to health, the special, Favour and the orbiting blades. */
export const GENERAL_UPGRADES: Readonly<Record<string, UpgradeKind>> = {
  'lion-heart': {
    name: 'Lion Heart',
    icon: 'body',
    text: 'Two more hearts, both full.',
    limit: 2,
    changes: [{ stat: 'maxHealth', add: 2 }],
  },
  'circling-blades': {
    name: 'Circling Blades',
    icon: 'body',
    text: 'Two blades orbit you, and cut for 10 damage.',
    limit: 2,
    changes: [{ stat: 'blades', add: 2 }],
  },
  zeal: {
    name: 'Zeal',
    icon: 'special',
    text: 'Your special charges faster.',
    limit: 2,
    changes: [{ stat: 'specialRate', add: 0.6 }],
  },
  showman: {
    name: 'Showman',
    icon: 'crowd',
    text: 'You move faster, and the crowd warms to you sooner.',
    limit: 1,
    changes: [
      { stat: 'unitsPerSecond', times: 1.15 },
      { stat: 'favourRate', add: 0.5 },
    ],
  },
  spite: {
    name: 'Spite',
    icon: 'body',
    text: 'When you are hit, you blast all around for 120 damage and destroy shots.',
    limit: 1,
    triggers: [
      {
        on: 'hurt',
        effect: {
          type: 'area',
          look: 'shockwave',
          radius: 20,
          ticks: 10,
          damage: 120,
          push: 10,
          shots: 'destroy',
        },
      },
    ],
  },
  bloodlust: {
    name: 'Bloodlust',
    icon: 'body',
    text: 'Every 120th kill restores 1 heart.',
    limit: 1,
    triggers: [{ on: 'kill', every: 120, effect: { type: 'heal', health: 1 } }],
  },
  echo: {
    name: 'Echo',
    icon: 'special',
    text: 'Your special goes off again, free, 1.5 seconds later.',
    limit: 1,
    triggers: [{ on: 'special', effect: { type: 'echo', ticks: 45 } }],
  },
  aegis: {
    name: 'Aegis',
    icon: 'special',
    text: 'Your special makes you untouchable for 2.5 seconds.',
    limit: 1,
    triggers: [{ on: 'special', effect: { type: 'invulnerable', ticks: 75 } }],
  },
  fervour: {
    name: 'Fervour',
    icon: 'special',
    text: 'Your special doubles your fire rate for 4 seconds.',
    limit: 1,
    triggers: [{ on: 'special', effect: { type: 'frenzy', ticks: 120 } }],
  },
};

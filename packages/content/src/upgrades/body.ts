import type { UpgradeKind } from '../vocabulary/upgrade.ts';

export const BODY_UPGRADES: Readonly<Record<string, UpgradeKind>> = {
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
};

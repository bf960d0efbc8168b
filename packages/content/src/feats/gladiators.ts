import { DAMAGE_SOURCES } from '../damage-sources.ts';
import type { Feat } from '../types/feat.ts';
import { atLeast } from './conditions.ts';

/** The Bestiarius's own two panthers, and those of its special. */
const PANTHER_SOURCES = [DAMAGE_SOURCES.trait, DAMAGE_SOURCES.special];

/** Each of these is a reason to try another gladiator, and teaches what it does best. */
export const GLADIATOR_FEATS: Readonly<Record<string, Feat>> = {
  'battering-ram': {
    name: 'Battering Ram',
    text: 'As the Murmillo, clear a wave with a tenth of the damage by Ram.',
    tier: 'early',
    goal: {
      scope: 'wave',
      measure: 'cleared',
      target: 1,
      gladiator: 'murmillo',
      conditions: [{ type: 'damage_share', sources: [DAMAGE_SOURCES.trait], share: 0.1 }],
    },
    reward: { type: 'trim', id: 'tin' },
  },
  'full-net': {
    name: 'Full Net',
    text: 'As the Retiarius, have 6 enemies netted or stunned at once.',
    tier: 'early',
    goal: { scope: 'run', measure: 'enemiesStunned', target: 6, gladiator: 'retiarius' },
    reward: { type: 'trim', id: 'lagoon' },
  },
  'quick-feet': {
    name: 'Quick Feet',
    text: 'As the Thraex, parry 15 shots in one wave.',
    tier: 'early',
    goal: { scope: 'wave', measure: 'parries', target: 15, gladiator: 'thraex' },
    reward: { type: 'trim', id: 'mint' },
  },
  'clean-sweep': {
    name: 'Clean Sweep',
    text: 'As the Dimachaerus, slay 15 enemies within a second.',
    tier: 'early',
    goal: { scope: 'run', measure: 'killsInASecond', target: 15, gladiator: 'dimachaerus' },
    reward: { type: 'trim', id: 'iris' },
  },
  beastmaster: {
    name: 'Beastmaster',
    text: 'As the Bestiarius, let panthers deal half the damage in wave 6 or up.',
    tier: 'early',
    goal: {
      scope: 'wave',
      measure: 'cleared',
      target: 1,
      gladiator: 'bestiarius',
      conditions: [
        atLeast('wave', 6),
        { type: 'damage_share', sources: PANTHER_SOURCES, share: 0.5 },
      ],
    },
    reward: { type: 'trim', id: 'savanna' },
  },
};

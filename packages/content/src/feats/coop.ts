import type { Feat } from '../types/feat.ts';
import { atLeast } from './conditions.ts';

/** These ask the party to look after each other. None rewards outdoing a partner. */
export const COOP_FEATS: Readonly<Record<string, Feat>> = {
  'side-by-side': {
    name: 'Side by Side',
    text: 'In co-op, clear wave 10.',
    tier: 'early',
    goal: { scope: 'coop', measure: 'wavesCleared', target: 10 },
    reward: { type: 'trim', id: 'standard' },
  },
  'on-your-feet': {
    name: 'On Your Feet',
    text: 'In co-op, revive partners 5 times in one match.',
    tier: 'early',
    goal: { scope: 'coop', measure: 'revivals', target: 5 },
    reward: { type: 'trim', id: 'salve' },
  },
  testudo: {
    name: 'Testudo',
    text: 'In co-op, have every player parry 40 shots in one match.',
    tier: 'middle',
    goal: { scope: 'coop', measure: 'fewestParries', target: 40 },
    reward: { type: 'trim', id: 'tortoise' },
  },
  'equal-shares': {
    name: 'Equal Shares',
    text: 'In co-op, clear wave 15. Each must deal 3/4 of the top damage.',
    tier: 'middle',
    goal: {
      scope: 'coop',
      measure: 'wavesCleared',
      target: 15,
      conditions: [atLeast('damageBalance', 0.75)],
    },
    reward: { type: 'trim', id: 'gemini' },
  },
  'shared-glory': {
    name: 'Shared Glory',
    text: 'Win in co-op.',
    tier: 'middle',
    goal: { scope: 'coop', measure: 'won', target: 1 },
    reward: { type: 'trim', id: 'garland' },
  },
  'full-house': {
    name: 'Full House',
    text: 'In co-op, clear wave 20 with 4 players.',
    tier: 'hard',
    goal: {
      scope: 'coop',
      measure: 'wavesCleared',
      target: 20,
      conditions: [atLeast('players', 4)],
    },
    reward: { type: 'trim', id: 'quadriga' },
  },
  legion: {
    name: 'Legion',
    text: 'Win in co-op at Legend difficulty.',
    tier: 'hard',
    goal: {
      scope: 'coop',
      measure: 'won',
      target: 1,
      conditions: [{ type: 'difficulty', id: 'legend' }],
    },
    reward: { type: 'trim', id: 'eagle' },
  },
};

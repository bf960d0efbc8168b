import type { Feat } from '../types/feat.ts';

/** These teach the fight, and come in the first runs. */
export const EARLY_FEATS: Readonly<Record<string, Feat>> = {
  'turned-aside': {
    name: 'Turned Aside',
    text: 'Parry 5 shots in one wave, by dashing through them.',
    tier: 'early',
    goal: { scope: 'wave', measure: 'parries', target: 5 },
    reward: { type: 'card', id: 'retribution' },
  },
  blooded: {
    name: 'Blooded',
    text: 'Clear wave 5.',
    tier: 'early',
    goal: { scope: 'run', measure: 'wavesCleared', target: 5 },
    reward: { type: 'card', id: 'sword-dance' },
  },
  'straight-through': {
    name: 'Straight Through',
    text: 'Dash through 5 enemies in one wave.',
    tier: 'early',
    goal: { scope: 'wave', measure: 'dashThroughs', target: 5 },
    reward: { type: 'card', id: 'cutpurse' },
  },
  'not-a-scratch': {
    name: 'Not a Scratch',
    text: 'Clear 5 waves in a row unhurt.',
    tier: 'early',
    goal: { scope: 'run', measure: 'unhurtWavesInARow', target: 5 },
    reward: { type: 'card', id: 'first-blood' },
  },
  'crowd-pleaser': {
    name: 'Crowd Pleaser',
    text: 'Raise Favour to 8, with kills and parries. A hit halves it.',
    tier: 'early',
    goal: { scope: 'run', measure: 'favour', target: 8 },
    reward: { type: 'card', id: 'curtain-call' },
  },
  'big-spender': {
    name: 'Big Spender',
    text: 'Spend 40 coins in one run.',
    tier: 'early',
    goal: { scope: 'run', measure: 'coinsSpent', target: 40 },
    reward: { type: 'card', id: 'haggler' },
  },
  'well-schooled': {
    name: 'Well Schooled',
    text: 'Hold the bonuses of 3 schools.',
    tier: 'early',
    goal: { scope: 'run', measure: 'bonuses', target: 3 },
    reward: { type: 'card', id: 'discharge' },
  },
  'giant-killer': {
    name: 'Giant Killer',
    text: 'Beat the boss of wave 10.',
    tier: 'early',
    goal: { scope: 'run', measure: 'wavesCleared', target: 10 },
    reward: { type: 'gladiator', id: 'dimachaerus' },
  },
};

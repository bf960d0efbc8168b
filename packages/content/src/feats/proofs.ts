import type { Feat } from '../types/feat.ts';

/** One for each built-in world. They give only trims, so the arena never needs the puzzle. */
export const PROOFS_FEATS: Readonly<Record<string, Feat>> = {
  pupil: {
    name: 'Pupil',
    text: 'Win every proof of Primer, in Proofs.',
    tier: 'middle',
    goal: { scope: 'proofs', world: 'primer', target: 18 },
    reward: { type: 'trim', id: 'chalk' },
  },
  grammarian: {
    name: 'Grammarian',
    text: 'Win every proof of First Rules, in Proofs.',
    tier: 'middle',
    goal: { scope: 'proofs', world: 'first-rules', target: 6 },
    reward: { type: 'trim', id: 'jade' },
  },
  porter: {
    name: 'Porter',
    text: 'Win every proof of Crates and Gates, in Proofs.',
    tier: 'middle',
    goal: { scope: 'proofs', world: 'crates-and-gates', target: 6 },
    reward: { type: 'trim', id: 'rose' },
  },
  ferryman: {
    name: 'Ferryman',
    text: 'Win every proof of Crossings, in Proofs.',
    tier: 'middle',
    goal: { scope: 'proofs', world: 'crossings', target: 6 },
    reward: { type: 'trim', id: 'lapis' },
  },
  'light-footed': {
    name: 'Light-Footed',
    text: 'Win every proof of Thin Ice, in Proofs.',
    tier: 'middle',
    goal: { scope: 'proofs', world: 'thin-ice', target: 6 },
    reward: { type: 'trim', id: 'glacier' },
  },
  clockmaker: {
    name: 'Clockmaker',
    text: 'Win every proof of Clockwork, in Proofs.',
    tier: 'middle',
    goal: { scope: 'proofs', world: 'clockwork', target: 6 },
    reward: { type: 'trim', id: 'verdigris' },
  },
  locksmith: {
    name: 'Locksmith',
    text: 'Win every proof of Locks and Keys, in Proofs.',
    tier: 'hard',
    goal: { scope: 'proofs', world: 'locks-and-keys', target: 6 },
    reward: { type: 'trim', id: 'brass' },
  },
  proofreader: {
    name: 'Proofreader',
    text: 'Win every proof of Fine Print, in Proofs.',
    tier: 'hard',
    goal: { scope: 'proofs', world: 'fine-print', target: 6 },
    reward: { type: 'trim', id: 'ink' },
  },
};

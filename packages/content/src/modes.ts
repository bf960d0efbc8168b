import type { GameMode } from '@void-gladiator/protocol';
import { TICKS_PER_SECOND } from '@void-gladiator/shared';
import type { ModeKind } from './types/mode.ts';
import { getBlitzWave } from './waves/blitz.ts';
import { getCampaignWave, LAST_WAVE } from './waves/campaign.ts';
import { LESSON_COUNT, getTrainingWave } from './waves/training.ts';

const campaign: ModeKind = {
  name: 'Campaign',
  text: 'Thirty waves in three acts',
  getWaveSpec: getCampaignWave,
  goal: { type: 'waves', count: LAST_WAVE },
  offers: true,
  startingUpgrades: 0,
  startingEdicts: 0,
  harmless: false,
};

export const MODES: Readonly<Record<GameMode, ModeKind>> = {
  campaign,
  daily: {
    ...campaign,
    name: 'Daily',
    text: 'One seed, gladiator and edict for everyone, today',
    startingEdicts: 1,
  },
  blitz: {
    ...campaign,
    name: 'Blitz',
    text: 'Three minutes with a ready-made build, for score',
    getWaveSpec: getBlitzWave,
    goal: { type: 'time', ticks: 180 * TICKS_PER_SECOND },
    offers: false,
    startingUpgrades: 10,
  },
  training: {
    ...campaign,
    name: 'Training',
    text: 'A minute that teaches move, dash, parry and special',
    getWaveSpec: getTrainingWave,
    goal: { type: 'waves', count: LESSON_COUNT },
    offers: false,
    harmless: true,
  },
};

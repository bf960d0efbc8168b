import { FALLING_STONE, FIRE_POT } from '../hazards.ts';
import type { CampaignAct } from '../types/wave.ts';

export const actOne: CampaignAct = {
  map: { name: 'Act I · The Sand', floor: 'sand', fixtures: [] },
  waves: [
    {
      introduces: 'mite',
      tip: '{up}{left}{down}{right} move · {pause} pause',
      script: [
        { atTick: 30, enemy: 'mite', count: 5, formation: 'line' },
        { atTick: 135, enemy: 'mite', count: 6, formation: 'pincer' },
        { atTick: 255, enemy: 'mite', count: 10, formation: 'ring' },
      ],
      // The stones fall exactly where the gladiator is, so nobody clears the wave by standing still.
      fallingHazards: { hazard: FALLING_STONE, everyTicks: 135, scatter: 0 },
    },
    {
      introduces: 'archer',
      tip: 'Dash through a shot to parry it',
      randomSpawns: { budget: 60, groups: 7, ticks: 600, weights: { mite: 3, archer: 3 } },
    },
    {
      introduces: 'hound',
      tip: 'Favour multiplies your score',
      randomSpawns: {
        budget: 70,
        groups: 7,
        ticks: 600,
        weights: { mite: 3, archer: 2, hound: 3 },
      },
    },
    {
      randomSpawns: {
        budget: 90,
        groups: 8,
        ticks: 660,
        weights: { mite: 3, archer: 2, hound: 2 },
      },
    },
    {
      script: [
        { atTick: 0, enemy: 'duelist', count: 1, formation: 'centre' },
        { atTick: 420, enemy: 'mite', count: 6, formation: 'pincer' },
      ],
    },
    {
      introduces: 'spindle',
      randomSpawns: {
        budget: 95,
        groups: 7,
        ticks: 600,
        weights: { mite: 3, archer: 1, spindle: 3 },
      },
    },
    {
      randomSpawns: {
        budget: 115,
        groups: 8,
        ticks: 660,
        weights: { mite: 4, archer: 1, hound: 3 },
      },
      fallingHazards: { hazard: FIRE_POT, everyTicks: 105, scatter: 10 },
    },
    {
      randomSpawns: {
        budget: 135,
        groups: 9,
        ticks: 690,
        weights: { mite: 2, archer: 2, hound: 2, spindle: 2 },
      },
    },
    {
      randomSpawns: {
        budget: 155,
        groups: 9,
        ticks: 690,
        weights: { mite: 3, archer: 2, hound: 2, spindle: 2 },
      },
      fallingHazards: { hazard: FIRE_POT, everyTicks: 120, scatter: 12 },
    },
    {
      script: [
        { atTick: 0, enemy: 'colossus', alternative: 'gatekeeper', count: 1, formation: 'centre' },
      ],
    },
  ],
};

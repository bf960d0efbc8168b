import type { CampaignAct } from '../types/wave.ts';

const PILLARS = [20, 58].flatMap((x) =>
  [12, 28].map((y) => ({ kind: 'pillar', x, y, radius: 2.5 }) as const),
);

export const actTwo: CampaignAct = {
  map: { name: 'Act II · The Colonnade', floor: 'pillars', fixtures: PILLARS },
  waves: [
    {
      introduces: 'scutum',
      tip: 'Pillars stop shots, yours too',
      randomSpawns: {
        budget: 120,
        groups: 7,
        ticks: 510,
        weights: { mite: 3, archer: 2, scutum: 3 },
      },
    },
    {
      introduces: 'hydra',
      randomSpawns: {
        budget: 135,
        groups: 7,
        ticks: 510,
        weights: { mite: 2, hound: 2, scutum: 1, hydra: 3 },
      },
    },
    {
      introduces: 'mortar',
      randomSpawns: {
        budget: 140,
        groups: 7,
        ticks: 510,
        weights: { mite: 3, archer: 1, scutum: 2, mortar: 3 },
      },
    },
    {
      randomSpawns: {
        budget: 185,
        groups: 9,
        ticks: 630,
        weights: { mite: 2, spindle: 2, scutum: 2, hydra: 2, mortar: 2 },
      },
    },
    {
      script: [
        { atTick: 0, enemy: 'charioteer', count: 1, formation: 'centre' },
        { atTick: 300, enemy: 'archer', count: 2, formation: 'pincer' },
      ],
    },
    {
      introduces: 'netter',
      randomSpawns: {
        budget: 165,
        groups: 8,
        ticks: 510,
        weights: { mite: 3, hound: 3, netter: 3 },
      },
    },
    {
      randomSpawns: {
        budget: 210,
        groups: 9,
        ticks: 630,
        weights: { archer: 3, scutum: 3, mortar: 1, netter: 2 },
      },
    },
    {
      randomSpawns: {
        budget: 230,
        groups: 9,
        ticks: 630,
        weights: { mite: 2, hound: 2, spindle: 2, hydra: 3, netter: 1 },
      },
    },
    {
      randomSpawns: {
        budget: 245,
        groups: 10,
        ticks: 660,
        weights: {
          mite: 2,
          archer: 2,
          hound: 1,
          spindle: 1,
          scutum: 2,
          hydra: 2,
          mortar: 2,
          netter: 1,
        },
      },
    },
    {
      script: [
        { atTick: 0, enemy: 'eclipse', alternative: 'minotaur', count: 1, formation: 'centre' },
      ],
    },
  ],
};

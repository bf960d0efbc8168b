import type { CampaignAct } from '../types/wave.ts';

const VENT_RADIUS = 4.5;

/** The vents, in the order that they erupt. */
const VENTS = [
  { x: 15, y: 10 },
  { x: 39, y: 7 },
  { x: 63, y: 10 },
  { x: 63, y: 30 },
  { x: 39, y: 21 },
  { x: 15, y: 30 },
].map((position) => ({ kind: 'vent', ...position, radius: VENT_RADIUS }) as const);

export const actThree: CampaignAct = {
  map: {
    name: 'Act III · The Furnace',
    floor: 'vents',
    fixtures: VENTS,
    eruption: {
      everyTicks: 45,
      hazard: {
        look: 'eruption',
        name: 'a vent',
        radius: VENT_RADIUS,
        warnTicks: 30,
        activeTicks: 36,
      },
    },
  },
  waves: [
    {
      introduces: 'wraith',
      tip: 'The vents erupt in turn',
      randomSpawns: {
        budget: 190,
        groups: 8,
        ticks: 510,
        weights: { mite: 3, hound: 1, mortar: 1, wraith: 3 },
      },
    },
    {
      introduces: 'augur',
      randomSpawns: {
        budget: 205,
        groups: 8,
        ticks: 510,
        weights: { mite: 2, archer: 2, hound: 2, spindle: 1, augur: 3 },
      },
    },
    {
      introduces: 'serpent',
      randomSpawns: {
        budget: 215,
        groups: 8,
        ticks: 510,
        weights: { mite: 2, archer: 2, wraith: 1, serpent: 3 },
      },
    },
    {
      randomSpawns: {
        budget: 280,
        groups: 10,
        ticks: 630,
        weights: { mite: 2, hydra: 2, netter: 1, wraith: 2, augur: 2, serpent: 1 },
      },
    },
    { script: [{ atTick: 0, enemy: 'twin', count: 2, formation: 'pincer' }] },
    {
      introduces: 'hive',
      randomSpawns: {
        budget: 240,
        groups: 8,
        ticks: 510,
        weights: { archer: 2, scutum: 2, wraith: 1, hive: 3 },
      },
    },
    {
      randomSpawns: {
        budget: 305,
        groups: 10,
        ticks: 630,
        weights: { hound: 2, spindle: 2, mortar: 1, augur: 2, serpent: 2 },
      },
    },
    {
      randomSpawns: {
        budget: 330,
        groups: 10,
        ticks: 630,
        weights: { archer: 2, scutum: 1, hydra: 2, netter: 1, wraith: 2, hive: 2 },
      },
    },
    {
      randomSpawns: {
        budget: 355,
        groups: 11,
        ticks: 660,
        weights: {
          mite: 2,
          archer: 1,
          hound: 2,
          spindle: 1,
          mortar: 1,
          wraith: 2,
          augur: 1,
          serpent: 1,
          hive: 1,
        },
      },
    },
    {
      script: [{ atTick: 0, enemy: 'emperor', alternative: 'maw', count: 1, formation: 'centre' }],
    },
  ],
};

import type { WaveSpec, WaveContents } from '../types/wave.ts';

const LESSONS: readonly WaveContents[] = [
  {
    lesson: {
      title: 'Move',
      text: 'Walk about with {up} {left} {down} {right}.',
      goal: 'walk',
      count: 70,
    },
  },
  {
    lesson: {
      title: 'Slant',
      text: 'For a diagonal, lift your fingers and press two keys together.',
      goal: 'walk',
      count: 50,
    },
  },
  {
    lesson: {
      title: 'Stop',
      text: 'Move, then stop. If you slide on, press {stop} or tap the opposite key.',
      goal: 'halt',
      count: 3,
    },
  },
  {
    lesson: {
      title: 'Dash',
      text: '{dash} dashes the way you last moved. Nothing can touch you.',
      goal: 'dash',
      count: 3,
    },
    script: [{ atTick: 30, enemy: 'hound', count: 1, formation: 'cluster' }],
  },
  {
    lesson: {
      title: 'Parry',
      text: 'Dash through amber shots with {dash} to destroy them.',
      goal: 'parry',
      count: 3,
    },
    script: [{ atTick: 0, enemy: 'spindle', count: 1, formation: 'centre' }],
  },
  {
    lesson: {
      title: 'Special',
      text: 'Kills and parries charge it. When it is ready, press {special}.',
      goal: 'special',
      count: 1,
    },
    script: [{ atTick: 0, enemy: 'mite', count: 9, formation: 'line' }],
  },
];

export const LESSON_COUNT = LESSONS.length;

export const getTrainingWave = (waveNumber: number): WaveSpec => ({
  map: { name: 'Training', floor: 'sand', fixtures: [] },
  wave: LESSONS[waveNumber - 1] ?? {},
  // Enemies get extra health, so that they survive long enough for the player to practise.
  healthScale: { common: waveNumber < LESSON_COUNT ? 8 : 1, eliteOrBoss: 1 },
  speedScale: 1,
});

import { expect, test } from 'vitest';
import { computeUpgradeStatistics } from './upgrade-statistics.ts';

const pick = (afterWave, taken) => ({ afterWave, offered: ['Edge', 'Other'], taken });
const run = (wave, ...picks) => ({ wave, won: wave === 30, picks });
const edgeIn = (runs) => computeUpgradeStatistics(runs).find(({ name }) => name === 'Edge');

test('an upgrade gets no credit for being taken late, by runs that were long already', () => {
  const early = ['Edge', 'Other', 'Other', 'Other'].map((taken) => run(4, pick(2, taken)));
  const late = ['Edge', 'Edge', 'Edge', 'Other'].map((taken) => run(30, pick(28, taken)));
  const { taking, passing } = edgeIn([...early, ...late]).comparison;
  expect(taking).toEqual({ wave: 17, winRate: 0.5 });
  expect(passing).toEqual(taking);
});

test('runs offered it after the same wave show its effect, and how sure that is', () => {
  const taking = [11, 13].map((wave) => run(wave, pick(2, 'Edge')));
  const passing = [7, 9].map((wave) => run(wave, pick(2, 'Other')));
  expect(edgeIn([...taking, ...passing]).comparison).toEqual({
    runs: 4,
    taking: { wave: 12, winRate: 0 },
    passing: { wave: 8, winRate: 0 },
    waveError: Math.SQRT2,
  });
});

test('every offer is counted, but a run is compared only by its first', () => {
  const runs = [
    run(9, pick(2, 'Edge'), pick(4, 'Edge')),
    run(5, pick(2, 'Other'), pick(4, 'Edge')),
  ];
  expect(edgeIn(runs)).toMatchObject({
    offered: 4,
    taken: 3,
    comparison: { runs: 2, taking: { wave: 9 }, passing: { wave: 5 }, waveError: null },
  });
});

test('with nobody to compare with, there is no figure', () => {
  expect(edgeIn([run(9, pick(2, 'Edge')), run(5, pick(4, 'Other'))]).comparison).toBeNull();
});

import { expect, test } from 'vitest';
import { computeDamageStatistics, computeMasteryStatistics } from './build-statistics.ts';

test('a run counts toward each of its masteries', () => {
  const runs = [
    { masteries: ['wind', 'storm'], won: true },
    { masteries: ['storm'], won: false },
    { masteries: [], won: true },
  ];
  expect(computeMasteryStatistics(runs)).toEqual([
    { school: 'storm', runs: 2, wins: 1 },
    { school: 'wind', runs: 1, wins: 1 },
  ]);
});

test('a long run weighs no more in the shares of damage than a short one', () => {
  const runs = [{ damage: { pyre: 7500, gun: 2500 } }, { damage: { gun: 10, special: 0 } }];
  expect(computeDamageStatistics(runs)).toEqual([
    { source: 'gun', runs: 2, share: 0.625 },
    { source: 'pyre', runs: 1, share: 0.75 },
  ]);
});

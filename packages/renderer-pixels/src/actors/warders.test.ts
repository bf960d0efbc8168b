import { expect, test } from 'vitest';
import { findWarders } from './warders.ts';

const aViewWithFangs = (count) => ({
  enemies: Array.from({ length: count }, (_, id) => ({ id, look: 'fang' })),
});

test('a boss is warded by all its parts, and any other enemy by the one that the View names', () => {
  const view = aViewWithFangs(5);
  expect(findWarders(view, { rank: 'boss', wardedBy: 2 })).toEqual(view.enemies);
  expect(findWarders(view, { rank: 'common', wardedBy: 2 })).toEqual([view.enemies[2]]);
});

test('a thousand parts from a replay or a host are not all joined to their boss', () => {
  expect(findWarders(aViewWithFangs(1000), { rank: 'boss', wardedBy: 2 }).length).toBeLessThan(20);
});

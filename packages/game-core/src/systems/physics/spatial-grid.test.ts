import { distance } from '@void-gladiator/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSpatialGrid } from './spatial-grid.ts';

const quarters = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((n) => n / 4);
const circle = fc.record({ x: quarters(-9, 90), y: quarters(-9, 50), radius: quarters(0, 12) });
const touches = (a) => (b) => distance(a, b) <= a.radius + b.radius;

test('the grid finds all that a full search does, in the same order, also after a move', () => {
  const crowds = fc.array(circle, { minLength: 1, maxLength: 100, size: 'max' });
  const property = fc.property(crowds, circle, (crowd, probe) => {
    const grid = createSpatialGrid(crowd, ({ radius }) => radius);
    const found = () => grid.near(probe.x, probe.y, probe.radius).filter(touches(probe));
    expect(found()).toEqual(crowd.filter(touches(probe)));
    Object.assign(crowd.at(-1), { x: probe.x, y: probe.y });
    grid.updateItem(crowd.length - 1);
    expect(found()).toEqual(crowd.filter(touches(probe)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('in a crowd, the grid leaves out what is far away', () => {
  const line = Array.from({ length: 70 }, (_, x) => ({ x, y: 20 }));
  const grid = createSpatialGrid(line, () => 1);
  expect(grid.near(35, 20, 1).length).toBeLessThan(15);
  expect(grid.near(35, 5, 1)).toEqual([]);
});

import { expect, it } from 'vitest';
import { TICK_MS } from '../timing.ts';
import { countTicks } from './count-ticks.ts';

const arrive = (tick, delayMs) => ({ tick, atMs: tick * TICK_MS + delayMs });

it('a View that is only late loses no tick', () => {
  const after = [arrive(100, 90), arrive(104, 2)];
  expect(countTicks([arrive(0, 70), arrive(4, 1)], after)).toEqual({ due: 100, played: 100 });
});

it('a delay that is never caught up counts as lost ticks', () => {
  const after = [arrive(100, 3 * TICK_MS), arrive(101, 3 * TICK_MS + 9)];
  expect(countTicks([arrive(0, 0)], after)).toEqual({ due: 103, played: 100 });
});

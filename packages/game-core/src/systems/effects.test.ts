import { expect, test } from 'vitest';
import { CEASE_FIRE, DASH, emptyArena, FIRE } from '../testing/arena.ts';

test('Cinder Step burns for 30 a second, however its flames overlap', () => {
  const arena = emptyArena({ build: ['cinder-step'] });
  arena.tick(DASH);
  arena.wait(10);
  const dummy = arena.dummy(25, 20);
  arena.wait(30);
  expect(dummy.health).toBe(970);
});

test('Lightning leaps to two more enemies for 5 each, however close they stand', () => {
  const arena = emptyArena({ build: ['lightning'] });
  const dummies = [30, 33, 33.1, 33.2].map((x) => arena.dummy(x, 20));
  arena.tick(FIRE, CEASE_FIRE);
  arena.wait(10);
  expect(dummies.map(({ health }) => 1000 - health).sort()).toEqual([0, 12.5, 5, 5]);
});

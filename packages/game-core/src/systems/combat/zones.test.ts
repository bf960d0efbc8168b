import { expect, test } from 'vitest';
import { createRun } from '../../state/create-run.ts';
import { runOptions } from '../../testing/arena.ts';
import { addPlayerZone } from './zones.ts';

test('a zone triggered by a shot that has just left the arena begins at the wall', () => {
  const { world, players } = createRun(runOptions());
  const beam = { type: 'area', look: 'glare', radius: 1, length: 90, ticks: 5, damage: 1 };
  addPlayerZone(world, { player: players[0], source: 'glare' }, beam, {
    x: -0.7,
    y: 5,
    facing: 0.1,
  });
  expect(world.zones).toMatchObject([{ x: 0, y: 5, facing: 0.1 }]);
});

import { expect, test } from 'vitest';
import { blendViews } from './blend-views.ts';
import { createEffectState } from './effects/effect-state.ts';
import { paintPixelArena } from './paint-arena.ts';
import { aContext, aView, someLooks } from './testing/builders.ts';

test('between two Views a thing slides and turns the short way, but a new or teleported one does not', () => {
  const before = aView({
    tick: 4,
    enemies: [
      { id: 1, x: 10, y: 10, facing: 0.9 },
      { id: 2, x: 5, y: 5 },
    ],
  });
  const after = aView({
    tick: 5,
    enemies: [
      { id: 1, x: 12, y: 6, facing: 0.1 },
      { id: 2, x: 60, y: 5 },
      { id: 3, x: 1, y: 1 },
    ],
  });
  const { tick, enemies } = blendViews(before, after, 0.25);
  expect(tick).toBe(4.25);
  expect(enemies).toEqual([
    { id: 1, x: 10.5, y: 9, facing: expect.closeTo(0.95) },
    ...after.enemies.slice(1),
  ]);
});

test('a moment between two Views is painted with its shots in between', () => {
  const context = aContext(someLooks({ shots: { orb: { color: 0xffaa2b, trail: 0 } } }));
  const at = (tick, x) =>
    aView({
      tick,
      shots: [{ id: 1, look: 'orb', x, y: 20, vx: 4, vy: 0, radius: 0.6, hostile: true }],
    });
  const columns = [0, 0.5, 1].map((share) => {
    const view = blendViews(at(1, 20), at(2, 24), share);
    paintPixelArena(context, { view, localPlayer: null, showing: 'live' }, createEffectState());
    return context.picture.pixels.indexOf(0xffaa2b) % 160;
  });
  expect(columns.map((column) => column - columns[0])).toEqual([0, 4, 8]);
});

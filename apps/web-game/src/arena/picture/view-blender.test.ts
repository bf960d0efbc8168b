import { expect, test } from 'vitest';
import { createViewBlender } from './view-blender.ts';

const TICK_MS = 1000 / 30;

/** The gladiator's x is the tick. */
const aView = (tick) => ({
  tick,
  players: [{ id: 1, x: tick, y: 0 }],
  enemies: [],
  shots: [],
  zones: [],
  pickups: [],
});
const live = (view, showing = 'live') => ({ arena: { view, showing }, screen: null });
const replayed = (view, seekCount = 0) => ({ ...live({ ...view }), playback: { seekCount } });

/** Gives every Frame at time 0. Returns the gladiator's x at a later time, or `undefined` for no paint. */
function show(frames, gameSpeed = 100) {
  const blender = createViewBlender();
  for (const frame of frames) blender.advance(frame, 0, gameSpeed);
  return (ticks) => blender.takeMoment(ticks * TICK_MS)?.view.players[0].x;
}

test('things slide to the new View in one tick, and then nothing is painted', () => {
  const xAfter = show([live(aView(0)), live(aView(1))]);
  expect([0, 0.25, 1.5, 2].map(xAfter)).toEqual([0, 0.25, 1, undefined]);
});

test("a guest's gladiator slides on while the next View is late", () => {
  expect(show([live(aView(0)), live({ ...aView(1), tick: 0 })])(0.5)).toBeCloseTo(0.5);
});

test('at half the game speed, the slide takes twice as long', () => {
  expect(show([live(aView(0)), live(aView(1))], 50)(1)).toBeCloseTo(0.5);
});

test("a replay's slide lasts until its next View, whatever the game speed", () => {
  const first = aView(0);
  const quarterSpeed = [first, first, first, first, aView(1)].map((view) => replayed(view));
  expect(show(quarterSpeed, 50)(1)).toBeCloseTo(0.25);
  expect(show([replayed(first), replayed(aView(4))], 50)(0.5)).toBeCloseTo(2);
});

test('after a pause, a replay slides at once at its full speed', () => {
  const paused = Array(30).fill(aView(0));
  expect(show([...paused, aView(1)].map((view) => replayed(view)))(0.5)).toBeCloseTo(0.5);
});

test('a seek, a new run and a fight behind a menu are cuts', () => {
  expect(show([replayed(aView(0)), replayed(aView(2), 1)])(0)).toBe(2);
  expect(show([live(aView(3)), live(aView(1))])(0)).toBe(1);
  expect(show([live(aView(0), 'backdrop'), live(aView(1), 'backdrop')])(0)).toBe(1);
});

test('a View that stands still is painted again only when it is dimmed, or the canvas is new', () => {
  const view = aView(5);
  const blender = createViewBlender();
  const paints = (frame) => {
    blender.advance(frame, 0, 100);
    return blender.takeMoment(0) !== null;
  };
  const frames = [live(view), live(view), live(view, 'dimmed'), live(view, 'dimmed')];
  expect(frames.map(paints)).toEqual([true, false, true, false]);
  blender.invalidate();
  expect(paints(live(view, 'dimmed'))).toBe(true);
});

test('a ghost slides too, but jumps to where its next wave starts', () => {
  const ghostXHalfway = (from, to) => {
    const blender = createViewBlender();
    for (const [tick, x] of [from, to].entries()) {
      const { arena } = live(aView(tick));
      blender.advance({ arena: { ...arena, ghost: { figure: { x, y: 0 } } } }, 0, 100);
    }
    return blender.takeMoment(TICK_MS / 2).ghost.figure.x;
  };
  expect(ghostXHalfway(10, 11)).toBeCloseTo(10.5);
  expect(ghostXHalfway(10, 50)).toBe(50);
});

import { expect, test } from 'vitest';
import { animateTurn, NO_ANIMATION } from './board-animation.ts';
import { poseOf } from './tweens.ts';

const HERO = { type: 'thing', name: 'hero', isYou: true };
const SPLASH = { x: 5, y: 0, kind: 'splash' };
const aWord = (isInRule) => ({ type: 'word', text: 'ROCK', isInRule });
const stepTo = (x, tile = HERO) => ({ x, y: 0, from: { x: x - 1, y: 0 }, tile });

/** Shows turns as the painter does. Each is `{ atMs, kind, count, tiles, cellAnimations }`. */
function show(...turns) {
  let board = null;
  let animation = NO_ANIMATION;
  turns.forEach(({ atMs = 0, kind = 'step', tiles = [], cellAnimations = [], count }, index) => {
    const next = { tiles, cellAnimations, lastAction: { count: count ?? index, kind } };
    animation = animateTurn(animation, board, next, atMs);
    board = next;
  });
  return { ...animation, poseAt: (nowMs) => poseOf(board.tiles[0], animation.tweens, nowMs) };
}

test('a step slides from the old cell, and ends exactly on the new one', () => {
  const { poseAt, endMs } = show({ tiles: [stepTo(1)] });
  expect(poseAt(0).x).toBe(0);
  expect(poseAt(endMs / 2).x).toBeGreaterThan(0.5);
  expect(poseAt(endMs / 2).x).toBeLessThan(1);
  expect(poseAt(endMs)).toEqual({ x: 1, y: 0, scale: 1 });
});

test('a step during a slide carries on from where the tile is, and takes no longer', () => {
  const first = show({ tiles: [stepTo(1)] });
  const second = show({ tiles: [stepTo(1)] }, { atMs: 33, tiles: [stepTo(2)] });
  expect(second.poseAt(33).x).toBe(first.poseAt(33).x);
  expect(second.endMs).toBe(33 + first.endMs);
});

test('a bump leans towards what blocked it', () => {
  const cellAnimations = [{ x: 3, y: 0, kind: 'bump', direction: 'left' }];
  const { poseAt } = show({ tiles: [{ x: 3, y: 0, tile: HERO }], cellAnimations });
  expect(poseAt(40).x).toBeLessThan(3);
});

test('a pushed word flashes only if it has left a rule', () => {
  const flashAfter = (wasInRule) =>
    show(
      { kind: 'start', tiles: [{ x: 0, y: 0, tile: aWord(wasInRule) }] },
      { tiles: [stepTo(1, aWord(false))] },
    ).poseAt(100).flash;
  expect(flashAfter(true).share).toBeGreaterThan(0);
  expect(flashAfter(false)).toBeUndefined();
});

test('a splash plays on through the next step', () => {
  expect(show({ cellAnimations: [SPLASH] }, { atMs: 50 }).effects).toMatchObject([SPLASH]);
});

test.each(['undo', 'restart', 'start'])('%s ends every tween and effect', (kind) => {
  const shown = show({ tiles: [stepTo(1)], cellAnimations: [SPLASH] }, { atMs: 50, kind });
  expect(shown).toMatchObject(NO_ANIMATION);
});

test('an undo and a step in one tick leave no effect from before the undo', () => {
  expect(show({ cellAnimations: [SPLASH] }, { atMs: 50, count: 2 }).effects).toEqual([]);
});

test('a win is celebrated once, however much else happened in its turn', () => {
  const win = { x: 0, y: 0, kind: 'win' };
  const { effects } = show({ cellAnimations: [win, win, ...Array(4000).fill(SPLASH)] });
  expect(effects.filter(({ kind }) => kind === 'win')).toHaveLength(1);
  expect(effects.length).toBeLessThan(200);
});

test('a slide passes each of its cells, and a teleport shrinks in one and grows in the other', () => {
  const route = [
    { x: 1, y: 0, startTicks: 0, endTicks: 3, isJump: false },
    { x: 1, y: 1, startTicks: 3, endTicks: 6, isJump: false },
    { x: 0, y: 0, startTicks: 6, endTicks: 9, isJump: true },
  ];
  const { poseAt, endMs } = show({
    tiles: [{ x: 0, y: 0, from: { x: 0, y: 0 }, route, tile: HERO }],
  });
  const near = (x, y, scale) => ({
    x: expect.closeTo(x),
    y: expect.closeTo(y),
    scale: expect.closeTo(scale),
  });
  expect([150, 225, 275, endMs].map(poseAt)).toEqual([
    near(1, 0.5, 1),
    near(1, 1, 0.5),
    near(0, 0, 0.5),
    near(0, 0, 1),
  ]);
});

test('an effect that waits for a slide ends later by as much', () => {
  const endMsAfter = (delayTicks) => show({ cellAnimations: [{ ...SPLASH, delayTicks }] }).endMs;
  expect(endMsAfter(6) - endMsAfter(0)).toBeCloseTo(200);
});

test('a word that is YOU leans into a bump, as a thing does', () => {
  const cellAnimations = [{ x: 3, y: 0, kind: 'bump', direction: 'left' }];
  const tiles = [{ x: 3, y: 0, tile: { ...aWord(true), isYou: true } }];
  expect(show({ tiles, cellAnimations }).poseAt(40).x).toBeLessThan(3);
});

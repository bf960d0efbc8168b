import { createManualClock } from '@void-gladiator/shared/testing';
import { DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { expect, test, vi } from 'vitest';
import { startGameLoop } from './game-loop.ts';

function startLoop({ isLargeEnough = true, ui = [], coop = null, ...chosen }) {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const scene = { inputMode: vi.fn(), project: () => ({ arena: {}, screen: null }) };
  const router = { scene: () => scene, coop: () => coop, update: vi.fn(), handle: vi.fn() };
  const display = { setFrame: vi.fn(), draw: vi.fn(), isLargeEnough: () => isLargeEnough };
  const input = { poll: () => ({ actions: [], ui, actionKeysIdleMs: 0 }) };
  const clock = createManualClock();
  startGameLoop({
    decorate: (frame) => frame,
    router,
    devices: { input, display, speaker: { play() {}, stop() {} } },
    settings: { current: () => settings },
    notices: () => [],
    clock,
  });

  /** Runs the next tick, and returns the actions that the scene was given. */
  function tick(mode) {
    scene.inputMode.mockReturnValue(mode);
    const draws = display.draw.mock.calls.length;
    const updates = router.update.mock.calls.length;
    while (display.draw.mock.calls.length === draws && router.update.mock.calls.length === updates)
      clock.advance(1);
    return router.update.mock.lastCall?.[0].actions;
  }
  return { router, settings, clock, tick };
}

function oneTick(options) {
  const { router, tick } = startLoop(options);
  tick('fight');
  return { updates: router.update.mock.calls.length, requests: router.handle.mock.calls.flat() };
}

test('a tick updates the scene', () => {
  expect(oneTick({ ui: [] })).toEqual({ updates: 1, requests: [] });
});

test('in a window that is too small the scene is not updated, and only quit works', () => {
  expect(oneTick({ isLargeEnough: false, ui: [{ type: 'confirm' }] })).toEqual({
    updates: 0,
    requests: [],
  });
  expect(oneTick({ isLargeEnough: false, ui: [{ type: 'quit' }] })).toEqual({
    updates: 0,
    requests: [{ type: 'quit' }],
  });
});

test('a fight is sent the auto-fire setting when it begins, and again after a menu', () => {
  const { settings, tick } = startLoop({ autoFire: false });
  expect(tick('fight')).toEqual([{ type: 'auto_fire', on: false }]);
  expect(tick('fight')).toEqual([]);
  expect(tick('menu')).toEqual([]);
  settings.autoFire = true;
  expect(tick('fight')).toEqual([{ type: 'auto_fire', on: true }]);
});

test('co-op is told when the window is too small', () => {
  const coop = { beforeTick: vi.fn() };
  oneTick({ isLargeEnough: false, coop });
  expect(coop.beforeTick.mock.calls).toEqual([[false]]);
});

test.each([
  ['a solo fight', 18, 'fight', null],
  ['a menu', 30, 'menu', null],
  ['a co-op fight', 30, 'fight', { beforeTick() {} }],
])('at a game speed of 60, a second of %s has %i ticks', (_, ticks, mode, coop) => {
  const { clock, router, tick } = startLoop({ gameSpeed: 60, coop });
  tick(mode);
  router.update.mockClear();
  clock.advance(1010);
  expect(router.update).toHaveBeenCalledTimes(ticks);
});

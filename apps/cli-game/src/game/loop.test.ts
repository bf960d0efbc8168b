import { startTicker, systemClock } from '@void-gladiator/engine-loop';
import { DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { expect, test, vi } from 'vitest';
import { startLoop } from './loop.ts';

vi.mock('@void-gladiator/engine-loop', () => ({
  startTicker: vi.fn(),
  systemClock: { nowMs: vi.fn(() => 0), after: vi.fn() },
}));

function looping({ hasRoom = true, ui = [], coop = null, ...chosen }) {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const scene = {
    inputMode: vi.fn(),
    update: vi.fn(() => [{ type: 'finish_run' }]),
    project: () => ({ arena: {}, screen: null }),
  };
  const requests = [];
  const renderer = { advance: vi.fn() };
  const draw = vi.fn();
  const loop = startLoop(
    { scene: () => scene, coop: () => coop, carryOut: ({ type }) => requests.push(type) },
    {
      keyboard: { poll: () => ({ actions: [], ui, quietMs: 0 }) },
      renderer,
      draw,
      settings: { current: () => settings },
      hasRoom: () => hasRoom,
    },
  );
  const [ticker, clock] = startTicker.mock.lastCall;

  /** Gives the actions that the scene was handed. */
  function tick(mode) {
    scene.inputMode.mockReturnValue(mode);
    ticker.tick();
    return scene.update.mock.lastCall?.[0].actions;
  }
  return { scene, requests, settings, clock, tick, loop, renderer, draw };
}

function oneTick(options) {
  const { scene, requests, tick } = looping(options);
  tick('fight');
  return { updates: scene.update.mock.calls.length, requests };
}

test('a tick updates the scene, and carries out what it asks for', () => {
  expect(oneTick({ hasRoom: true, ui: [] })).toEqual({ updates: 1, requests: ['finish_run'] });
});

test('in a window that is too small the scene stands still, and only quit is heard', () => {
  expect(oneTick({ hasRoom: false, ui: [{ type: 'confirm' }] })).toEqual({
    updates: 0,
    requests: [],
  });
  expect(oneTick({ hasRoom: false, ui: [{ type: 'quit' }] })).toEqual({
    updates: 0,
    requests: ['quit'],
  });
});

test('a fight hears of auto-fire when it begins, and again after a menu', () => {
  const { settings, tick } = looping({ autoFire: false });
  expect(tick('fight')).toEqual([{ type: 'auto_fire', on: false }]);
  expect(tick('fight')).toEqual([]);
  expect(tick('menu')).toEqual([]);
  settings.autoFire = true;
  expect(tick('fight')).toEqual([{ type: 'auto_fire', on: true }]);
});

test('co-op hears of a window that is too small', () => {
  const coop = { keepUp: vi.fn() };
  oneTick({ hasRoom: false, coop });
  expect(coop.keepUp.mock.calls).toEqual([[false]]);
});

test('Views that arrive together all reach the effects, and are drawn once, with no tick', async () => {
  const { loop, renderer, draw } = looping({});
  renderer.advance.mockClear();
  loop.redraw();
  loop.redraw();
  await Promise.resolve();
  expect(renderer.advance).toHaveBeenCalledTimes(2);
  expect(draw).toHaveBeenCalledOnce();
});

test('a tick makes a frame of its own only when no View has come since the last', () => {
  const { loop, renderer, tick } = looping({});
  loop.redraw();
  renderer.advance.mockClear();
  tick('fight');
  expect(renderer.advance).not.toHaveBeenCalled();
  tick('fight');
  expect(renderer.advance).toHaveBeenCalledOnce();
});

test.each([
  ['a solo fight', 'fight', null, 600],
  ['a menu', 'menu', null, 1000],
  ['a shared fight', 'fight', { keepUp: vi.fn() }, 1000],
])('at a game speed of 60, a second of %s is the right length', (_, mode, coop, pacedMs) => {
  systemClock.nowMs.mockReturnValue(0);
  const { clock, tick } = looping({ gameSpeed: 60, coop });
  tick(mode);
  systemClock.nowMs.mockReturnValue(1000);
  expect(clock.nowMs()).toBe(pacedMs);
  clock.after(pacedMs, tick);
  expect(systemClock.after).toHaveBeenLastCalledWith(1000, tick);
});

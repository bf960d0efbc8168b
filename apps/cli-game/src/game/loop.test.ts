import { startTicker, systemClock } from '@void-gladiator/engine-loop';
import { DEFAULT_SETTINGS } from '@void-gladiator/protocol';
import { expect, test, vi } from 'vitest';
import { startLoop } from './loop.ts';

vi.mock('@void-gladiator/engine-loop', () => ({
  startTicker: vi.fn(),
  systemClock: { nowMs: vi.fn(() => 0), after: vi.fn() },
}));

function looping({ hasRoom = true, ui = [], players = [{}], ...chosen }) {
  const settings = { ...DEFAULT_SETTINGS, ...chosen };
  const scene = {
    inputMode: vi.fn(),
    update: vi.fn(() => [{ type: 'finish_run' }]),
    project: () => ({ arena: { view: { players } }, screen: null }),
  };
  const requests = [];
  startLoop(
    { scene: () => scene, carryOut: ({ type }) => requests.push(type) },
    {
      keyboard: { poll: () => ({ actions: [], ui, quietMs: 0 }) },
      renderer: { advance: vi.fn() },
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
  return { scene, requests, settings, clock, tick };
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

test.each([
  ['a solo fight', 'fight', [{}], 600],
  ['a menu', 'menu', [{}], 1000],
  ['a shared fight', 'fight', [{}, {}], 1000],
])('at a game speed of 60, a second of %s is the right length', (_, mode, players, pacedMs) => {
  systemClock.nowMs.mockReturnValue(0);
  const { clock, tick } = looping({ gameSpeed: 60, players });
  tick(mode);
  systemClock.nowMs.mockReturnValue(1000);
  expect(clock.nowMs()).toBe(pacedMs);
  clock.after(pacedMs, tick);
  expect(systemClock.after).toHaveBeenLastCalledWith(1000, tick);
});

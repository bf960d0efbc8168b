import { startTicker } from '@void-gladiator/engine-loop';
import { expect, test, vi } from 'vitest';
import { startLoop } from './loop.ts';

vi.mock('@void-gladiator/engine-loop', () => ({ startTicker: vi.fn() }));

function oneTick({ hasRoom, ui }) {
  const scene = {
    inputMode: () => 'fight',
    update: vi.fn(() => [{ type: 'finish_run' }]),
    project: () => ({ arena: null, screen: null }),
  };
  const requests = [];
  startLoop(
    { scene: () => scene, carryOut: ({ type }) => requests.push(type) },
    {
      keyboard: { poll: () => ({ actions: [], ui, quietMs: 0 }) },
      renderer: { advance: vi.fn() },
      hasRoom: () => hasRoom,
    },
  );
  startTicker.mock.lastCall[0].tick();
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

import { quantizeView } from '@void-gladiator/protocol';
import { expect, test } from 'vitest';
import { LAN_LIMITS } from './limits.ts';
import { createSampleView } from './testing/sample-match.ts';
import { createTestGame } from './testing/session-fixtures.ts';
import { compressView, decompressView } from './view-compression.ts';

test('a crowded View reaches a guest whole, in less than half of its length', () => {
  const game = createTestGame();
  const guest = game.join();
  game.startMatch();
  const events = Array.from({ length: 200 }, (_, id) => ({
    type: 'hit',
    x: id % 7,
    y: id % 11,
    enemy: id,
    look: 'hound',
  }));
  const view = { ...createSampleView(2, 2), events };
  const lengthBefore = guest.transport.received.length;
  game.host.publish(view);
  game.deliver();
  expect(guest.state().view).toEqual(quantizeView(view));
  const plainLength = '[9,16,16,100,"hound"],'.length * events.length;
  expect(guest.transport.received.length - lengthBefore).toBeLessThan(plainLength / 2);
});

test.each([
  ['is not base64', '!'],
  ['is not a zlib stream', 'AAAA'],
  ['is cut short', compressView(['x'.repeat(2000)]).slice(0, -8)],
  ['unpacks past the limit', compressView(['x'.repeat(LAN_LIMITS.fromHost.maxLineLength)])],
])('a compressed View that %s is refused', (_, sent) => {
  expect(() => decompressView(sent)).toThrow(RangeError);
});

import { expect, test } from 'vitest';
import { formatHostEndpoint } from './rejoin-proof.ts';
import { createTestGame } from './testing/session-fixtures.ts';

test.each([
  ['192.168.1.20', '::ffff:192.168.1.20'],
  ['fe80::1%en0', 'fe80::1%wlan0'],
  ['::1', '127.0.0.1'],
])('%s and %s are one end of a connection', (host, other) => {
  expect(formatHostEndpoint({ host, port: 4000 })).toBe(
    formatHostEndpoint({ host: other, port: 4000 }),
  );
});

test('a host is never sent the tokens of other hosts, however many there are', () => {
  const others = Array.from({ length: 100 }, (_, index) => ({
    token: `secret-${index}`,
    isHeldElsewhere: false,
  }));
  const guest = createTestGame().join({ findRejoinTokens: () => ({ others }) });
  expect(guest.state().stage).toBe('lobby');
  expect(guest.hostTransport.received).toMatch(/"proof":"[\da-f]{64}"/);
  expect(guest.hostTransport.received).not.toContain('secret');
});

import { expect, it } from 'vitest';
import { DEFAULT_PORT, formatAddress, parseAddress } from './address.ts';

it.each([
  ['192.168.1.20', '192.168.1.20', DEFAULT_PORT],
  [' 192.168.1.20:5000\r\n', '192.168.1.20', 5000],
  ['Den-PC.local', 'Den-PC.local', DEFAULT_PORT],
  ['fe80::1', 'fe80::1', DEFAULT_PORT],
  ['[::1]', '::1', DEFAULT_PORT],
  ['[::1]:5000', '::1', 5000],
])('parses %j, and parses it the same after formatting', (typed, host, port) => {
  expect(parseAddress(typed)).toEqual({ host, port });
  expect(parseAddress(formatAddress({ host, port }))).toEqual({ host, port });
});

it.each([
  '',
  '5000',
  ':5000',
  '192.168.1',
  '192.168.1.256',
  '192,168,1,20',
  'den:',
  'den:0',
  'den:65536',
  'den:port',
  '[den]:5000',
  'http://den',
  'den\x1b[2J',
])('rejects %j', (typed) => {
  expect(parseAddress(typed)).toBeNull();
});

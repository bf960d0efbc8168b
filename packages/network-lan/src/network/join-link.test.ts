import { expect, test } from 'vitest';
import { parseJoinLink } from './join-link.ts';

test.each([
  ['http://192.168.1.20:47800/#join=SAND', '192.168.1.20', 'SAND'],
  [' HTTP://den.local:4000#JOIN=sand ', 'den.local:4000', 'sand'],
  ['http://[fd00::2]:4000/#join=A%26B%C3%89', '[fd00::2]:4000', 'A&BÉ'],
  ['http://[fd00::2]/#join=SAND', '[fd00::2]:80', 'SAND'],
  ['http://192.168.1.20:4000/', '192.168.1.20:4000', undefined],
  ['http://192.168.1.20:4000/#join=', '192.168.1.20:4000', undefined],
])('%s is a link to %s, with the code %s', (link, address, code) => {
  expect(parseJoinLink(link)).toEqual({ address, code });
});

test.each([
  '192.168.1.20:4000',
  'http:4000',
  'http://',
  'http://192.168.1:4000/',
  'http://den:99999/',
  'http://user@den:4000/',
  'http://den:4000/#seed=ember',
  'http://den:4000/#join=100%',
])('%s is not a link to a game', (text) => {
  expect(parseJoinLink(text)).toBeNull();
});

import * as net from 'node:net';
import { expect, it } from 'vitest';
import { isIPv4, isIPv6 } from '../network/ip-address.ts';

it('the portable IP address checks agree with node:net', () => {
  const starts = ['', ':', '::', 'fe80::', '1::2:', '1::2::', 'g:', '12345:', '1.2.3.4:'];
  const ends = ['', ':', '::', 'A', ':A', '1.2.3.4', ':1.2.3.4', '1.2.3', '1.2.3.256', '01.2.3.4'];
  const zones = ['', '%', '%eth0', '%a:1.b-c', '%a_b', '%a%b', '\n'];
  const texts = starts.flatMap((start) =>
    Array.from({ length: 10 }, (_, groups) => start + 'f0:'.repeat(groups)).flatMap((head) =>
      ends.flatMap((end) => zones.map((zone) => head + end + zone)),
    ),
  );
  expect(texts.filter(isIPv4)).toEqual(texts.filter(net.isIPv4));
  expect(texts.filter(isIPv6)).toEqual(texts.filter(net.isIPv6));
});

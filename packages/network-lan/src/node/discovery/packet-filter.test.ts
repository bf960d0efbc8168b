import { createManualClock } from '@void-gladiator/shared/testing';
import { expect, test } from 'vitest';
import { DISCOVERY_LIMITS } from '../../discovery/limits.ts';
import { createPacketFilter } from './packet-filter.ts';

const { maxEntriesPerPacket, maxPacketBytes, maxPacketsReadPerSecond } = DISCOVERY_LIMITS;
const SUBNET = { address: '10.0.1.2', prefixLength: 24 };
const NEIGHBOUR = '10.0.1.200';

function createPacket({ questions = 1, text = '_void-gladiator', size = 100 } = {}) {
  const packet = Buffer.alloc(size);
  packet.writeUInt16BE(questions, 4);
  packet.write(text, 13);
  return packet;
}

test('a neighbour’s packet at the limits is read', () => {
  const packet = createPacket({ questions: maxEntriesPerPacket, size: maxPacketBytes });
  expect(createPacketFilter(SUBNET, createManualClock())(packet, NEIGHBOUR)).toBe(true);
});

test.each([
  ['from another network', createPacket(), '10.0.2.200'],
  ['about another service', createPacket({ text: '_printer' }), NEIGHBOUR],
  ['that is too long', createPacket({ size: maxPacketBytes + 1 }), NEIGHBOUR],
  ['that is too short', Buffer.alloc(5), NEIGHBOUR],
  ['with too many questions', createPacket({ questions: maxEntriesPerPacket + 1 }), NEIGHBOUR],
])('a packet %s is dropped', (_, packet, sender) => {
  expect(createPacketFilter(SUBNET, createManualClock())(packet, sender)).toBe(false);
});

test('a flood is cut to the limit, and is forgotten a second later', () => {
  const clock = createManualClock();
  const filter = createPacketFilter(SUBNET, clock);
  const flood = Array(2000).fill(createPacket());
  expect(flood.filter((packet) => filter(packet, NEIGHBOUR))).toHaveLength(maxPacketsReadPerSecond);
  clock.advance(1000);
  expect(filter(createPacket(), NEIGHBOUR)).toBe(true);
});

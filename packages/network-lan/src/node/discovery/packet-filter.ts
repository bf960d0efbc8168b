import { BlockList } from 'node:net';
import type { Clock } from '@void-gladiator/shared';
import { DISCOVERY_LIMITS } from '../../discovery/limits.ts';
import { createPerSecondLimit } from '../per-second-limit.ts';
import { SERVICE_TYPE } from './service-records.ts';

/** An interface's IPv4 address, and the length of its network's prefix. */
export interface Subnet {
  address: string;
  prefixLength: number;
}

/** Where a DNS header counts the questions, and the three kinds of record. */
const COUNT_OFFSETS = [4, 6, 8, 10];
const HEADER_BYTES = 12;

const countEntries = (packet: Buffer): number =>
  COUNT_OFFSETS.reduce((sum, offset) => sum + packet.readUInt16BE(offset), 0);

/**
 * Returns a test of whether a packet is worth decoding. A socket on the mDNS port also gets the
 * packets of other interfaces, and those of every printer and television on the network.
 */
export function createPacketFilter(
  { address, prefixLength }: Subnet,
  clock: Clock,
): (packet: Buffer, sender: string) => boolean {
  const neighbours = new BlockList();
  neighbours.addSubnet(address, prefixLength);
  const mayRead = createPerSecondLimit(DISCOVERY_LIMITS.maxPacketsReadPerSecond, clock);
  return (packet, sender) =>
    packet.length >= HEADER_BYTES &&
    packet.length <= DISCOVERY_LIMITS.maxPacketBytes &&
    countEntries(packet) <= DISCOVERY_LIMITS.maxEntriesPerPacket &&
    packet.includes(SERVICE_TYPE) &&
    neighbours.check(sender) &&
    mayRead();
}

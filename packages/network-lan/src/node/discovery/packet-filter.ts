import { BlockList } from 'node:net';
import type { Clock } from '@void-gladiator/shared';
import { DISCOVERY_LIMITS } from '../../discovery/limits.ts';

/** The DNS-SD service is `_void-gladiator._tcp.local`. */
export const SERVICE_TYPE = 'void-gladiator';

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

/** Returns a function that counts one packet, and says whether it is within this second's quota. */
export function createPacketQuota(maxPerSecond: number, clock: Clock): () => boolean {
  let second = -1;
  let count = 0;
  return () => {
    const now = Math.floor(clock.nowMs() / 1000);
    count = now === second ? count + 1 : 1;
    second = now;
    return count <= maxPerSecond;
  };
}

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
  const isWithinQuota = createPacketQuota(DISCOVERY_LIMITS.maxPacketsReadPerSecond, clock);
  return (packet, sender) =>
    packet.length >= HEADER_BYTES &&
    packet.length <= DISCOVERY_LIMITS.maxPacketBytes &&
    countEntries(packet) <= DISCOVERY_LIMITS.maxEntriesPerPacket &&
    packet.includes(SERVICE_TYPE) &&
    neighbours.check(sender) &&
    isWithinQuota();
}

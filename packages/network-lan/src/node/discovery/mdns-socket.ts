import { createSocket, type RemoteInfo, type Socket } from 'node:dgram';
import { once } from 'node:events';
import type { Clock } from '@void-gladiator/shared';
import { DISCOVERY_LIMITS } from '../../discovery/limits.ts';
import { createPacketFilter, createPacketQuota, type Subnet } from './packet-filter.ts';

const MDNS_PORT = 5353;
const MDNS_GROUP = '224.0.0.251';
/** RFC 6762 asks for this TTL. No router forwards the group, whatever the TTL. */
const MDNS_TTL = 255;

/**
 * A packet for this destination is kept, in place of any earlier one, and sent to the group as the
 * socket closes. The library sends nothing at once, so a goodbye must be ready before the exit.
 */
export const ON_CLOSE = { address: 'on close', port: MDNS_PORT };

/** As much of a UDP socket as `bonjour-service` uses. */
export interface MdnsSocket {
  on(event: string, listener: (packet: Buffer, sender: RemoteInfo) => void): void;
  send(packet: Buffer, offset: number, length: number, port: number, address: string): void;
  close(): void;
}

async function joinMdnsGroup(address: string): Promise<Socket> {
  const socket = createSocket({
    type: 'udp4',
    reuseAddr: true,
    // Node's own lookup would delay each packet, and a goodbye must leave before the process exits.
    lookup: (host, _, done) => done(null, host, 4),
  });
  try {
    const isListening = once(socket, 'listening');
    socket.bind(MDNS_PORT);
    await isListening;
    socket.addMembership(MDNS_GROUP, address);
    socket.setMulticastInterface(address);
    socket.setMulticastTTL(MDNS_TTL);
  } catch (error) {
    socket.close();
    throw error;
  }
  // A packet that cannot be sent or read is lost, as any may be.
  return socket.on('error', () => undefined);
}

/**
 * Opens a socket that speaks and listens on one interface, within the limits. The library's own
 * socket would speak on the default interface alone, and throw if the port were taken.
 */
export async function openMdnsSocket(subnet: Subnet, clock: Clock): Promise<MdnsSocket> {
  const isWorthDecoding = createPacketFilter(subnet, clock);
  const maySend = createPacketQuota(DISCOVERY_LIMITS.maxPacketsSentPerSecond, clock);
  const socket = await joinMdnsGroup(subnet.address);
  const sendToGroup = (packet: Buffer): void => socket.send(packet, MDNS_PORT, MDNS_GROUP);
  let lastPacket: Buffer | null = null;
  return {
    on(event, listener) {
      if (event !== 'message') return;
      socket.on('message', (packet, sender) => {
        if (isWorthDecoding(packet, sender.address)) listener(packet, sender);
      });
    },
    send(packet, _offset, _length, _port, address) {
      if (address === ON_CLOSE.address) lastPacket = packet;
      else if (maySend()) sendToGroup(packet);
    },
    close() {
      if (lastPacket) sendToGroup(lastPacket);
      socket.close();
    },
  };
}

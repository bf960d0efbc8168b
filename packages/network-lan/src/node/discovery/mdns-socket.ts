import { createSocket, type RemoteInfo, type Socket } from 'node:dgram';
import { once } from 'node:events';
import type { Clock } from '@void-gladiator/shared';
import { DISCOVERY_LIMITS } from '../../discovery/limits.ts';
import { createPerSecondLimit } from '../per-second-limit.ts';
import { createPacketFilter, type Subnet } from './packet-filter.ts';

const MDNS_PORT = 5353;
const MDNS_GROUP = '224.0.0.251';
/** RFC 6762 asks for this TTL. No router forwards the group, whatever the TTL. */
const MDNS_TTL = 255;

/** As much of a UDP socket as `multicast-dns` uses. Every packet goes to the group. */
export interface MdnsSocket {
  on(event: string, listener: (packet: Buffer, sender: RemoteInfo) => void): void;
  send(packet: Buffer): void;
  /** Sends even if this second's packets are used up. */
  sendPastLimit(packet: Buffer): void;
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
 * socket would speak on the default interface alone, and decode every packet.
 */
export async function openMdnsSocket(subnet: Subnet, clock: Clock): Promise<MdnsSocket> {
  const isWorthDecoding = createPacketFilter(subnet, clock);
  const maySend = createPerSecondLimit(DISCOVERY_LIMITS.maxPacketsSentPerSecond, clock);
  const socket = await joinMdnsGroup(subnet.address);
  const sendToGroup = (packet: Buffer): void => socket.send(packet, MDNS_PORT, MDNS_GROUP);
  return {
    on(event, listener) {
      if (event !== 'message') return;
      socket.on('message', (packet, sender) => {
        if (isWorthDecoding(packet, sender.address)) listener(packet, sender);
      });
    },
    send(packet) {
      if (maySend()) sendToGroup(packet);
    },
    sendPastLimit: sendToGroup,
    close: () => void socket.close(),
  };
}

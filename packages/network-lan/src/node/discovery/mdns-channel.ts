import type { Socket } from 'node:dgram';
import type { Clock } from '@void-gladiator/shared';
import type { DiscoveryChannel, SearchListener } from '../../discovery/discovery.ts';
import { openMdnsSocket } from './mdns-socket.ts';
import type { Subnet } from './packet-filter.ts';
import {
  asksAbout,
  createGoodbyeRecords,
  createServiceRecords,
  reportServices,
  SERVICE_NAME,
  type ServiceRecord,
} from './service-records.ts';

export async function openMdnsChannel(subnet: Subnet, clock: Clock): Promise<DiscoveryChannel> {
  const { default: createMdns } = await import('multicast-dns');
  const { default: dnsPacket } = await import('dns-packet');
  const socket = await openMdnsSocket(subnet, clock);
  const mdns = createMdns({ socket: socket as unknown as Socket, bind: false });
  let records: ServiceRecord[] = [];
  let listener: SearchListener | null = null;

  mdns.on('query', ({ questions }) => {
    if (asksAbout(questions, records)) mdns.respond(records);
  });
  mdns.on('response', ({ answers, additionals }, sender) => {
    if (listener) reportServices([...answers, ...additionals], sender.address, listener);
  });

  return {
    announce(service) {
      records = createServiceRecords(service, subnet.address);
      mdns.respond(records);
    },
    search(newListener) {
      listener = newListener;
      mdns.query(SERVICE_NAME, 'PTR');
    },
    close() {
      // `respond` sends on a later turn of the event loop, which an exiting program never reaches.
      const answers = createGoodbyeRecords(records);
      const flags = dnsPacket.AUTHORITATIVE_ANSWER;
      if (answers.length > 0)
        socket.sendPastLimit(dnsPacket.encode({ type: 'response', flags, answers }));
      mdns.destroy();
    },
  };
}

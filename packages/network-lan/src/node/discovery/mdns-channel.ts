import type { Clock } from '@void-gladiator/shared';
import type { Browser, Service, ServiceConfig } from 'bonjour-service';
import type { DiscoveryChannel, HeardService } from '../../discovery/discovery.ts';
import { ON_CLOSE, openMdnsSocket } from './mdns-socket.ts';
import { SERVICE_TYPE, type Subnet } from './packet-filter.ts';
import { createServiceRecords, type DnsRecord } from './service-records.ts';

/**
 * The part of the library that answers questions. Its `publish` is not used, since that announces
 * the computer's name and every interface's address, and cannot change a TXT record.
 */
interface Responder {
  register(records: DnsRecord[]): void;
  unregister(records: DnsRecord[]): void;
  mdns: { respond(records: DnsRecord[], to?: typeof ON_CLOSE): void };
}

const toHeardService = ({ name, referer, port, txt }: Service): HeardService => ({
  id: name,
  host: referer?.address ?? '',
  port,
  fields: txt,
});

export async function openMdnsChannel(subnet: Subnet, clock: Clock): Promise<DiscoveryChannel> {
  const { default: Bonjour } = await import('bonjour-service');
  const socket = await openMdnsSocket(subnet, clock);
  // The library passes these options on to `multicast-dns`, though its types do not list them.
  const bonjour = new Bonjour({ socket, bind: false } as Partial<ServiceConfig>);
  const responder: Responder = bonjour['server'];
  let records: DnsRecord[] = [];
  let browser: Browser | null = null;

  return {
    announce(service) {
      responder.unregister(records);
      records = createServiceRecords(service, subnet.address);
      responder.register(records);
      responder.mdns.respond(records);
      const goodbye = records.map((record) => ({ ...record, ttl: 0 }));
      responder.mdns.respond(goodbye, ON_CLOSE);
    },
    search({ onHeard, onGoodbye }) {
      // A browser reports a service only once, and never forgets one. So each search has its own.
      browser?.stop();
      const report = (service: Service): void => onHeard(toHeardService(service));
      browser = bonjour
        .find({ type: SERVICE_TYPE }, report)
        .on('txt-update', report)
        .on('down', ({ name }) => onGoodbye(name));
    },
    close: () => bonjour.destroy(),
  };
}

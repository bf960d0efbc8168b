import type { Service } from 'bonjour-service';
import type { AnnouncedService } from '../../discovery/discovery.ts';
import { SERVICE_TYPE } from './packet-filter.ts';

export type DnsRecord = ReturnType<Service['records']>[number];

/** How long other programs may cache a record. It is short, since a killed host says no goodbye. */
const TTL_SECONDS = 10;

/** The DNS-SD records of a game. They hold no name of the computer, and no address but this one. */
export function createServiceRecords(
  { id, port, fields }: AnnouncedService,
  address: string,
): DnsRecord[] {
  const serviceName = `_${SERVICE_TYPE}._tcp.local`;
  const name = `${id}.${serviceName}`;
  const target = `${SERVICE_TYPE}-${id}.local`;
  const texts = Object.entries(fields).map(([key, value]) => `${key}=${value}`);
  const ttl = TTL_SECONDS;
  return [
    { type: 'PTR', name: serviceName, ttl, data: name },
    { type: 'SRV', name, ttl, data: { target, port } },
    { type: 'TXT', name, ttl, data: texts },
    { type: 'A', name: target, ttl, data: address },
  ];
}

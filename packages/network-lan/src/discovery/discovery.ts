import type { Clock } from '@void-gladiator/shared';

/** A hosted game, as DNS-SD describes a service. */
export interface AnnouncedService {
  /** Random for each hosted game, so that two never clash. */
  id: string;
  port: number;
  /** The TXT record. */
  fields: Readonly<Record<string, string>>;
}

/** A service that some computer has announced. None of it has been checked. */
export interface HeardService extends Omit<AnnouncedService, 'fields'> {
  /** The IP address that the announcement came from. */
  host: string;
  fields: unknown;
}

export interface SearchListener {
  onHeard(service: HeardService): void;
  onGoodbye(id: string): void;
}

/** Discovery on the network of one interface. Nothing here throws: a packet may simply be lost. */
export interface DiscoveryChannel {
  /** Announces the service, in place of any earlier one, and answers those who ask for it. */
  announce(service: AnnouncedService): void;
  /** Asks once who is hosting. The listener is called until the next search. */
  search(listener: SearchListener): void;
  /** Sends a goodbye for any announced service before it returns, since the program may be exiting. */
  close(): void;
}

/** How a platform finds games on the LAN: by mDNS in Node, and in memory in tests. */
export interface Discovery {
  /** The computer's IPv4 addresses, apart from loopback. Listing them sends nothing. */
  listAddresses(): string[];
  /** Opens a channel at one of those addresses. Rejects if the system does not allow it. */
  open(address: string, clock: Clock): Promise<DiscoveryChannel>;
}

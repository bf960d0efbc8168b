// The TCP `Network` and the mDNS `Discovery` for Node. The app loads this file at start-up, so it
// imports only types from the rest of the package, which loads when co-op is opened.
export { mdnsDiscovery } from './discovery/mdns-discovery.ts';
export type { Site } from './server/site.ts';
export { createTcpNetwork, tcpNetwork } from './tcp-network.ts';

import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { InterfaceAddress, Network } from '../network/network.ts';
import type { OpenSite } from './server/site.ts';
import { createGuestTransport } from './socket-transport.ts';

/** Lists the IP addresses at which guests can reach a server that is bound to `boundAddress`. */
export function listReachableAddresses(
  boundAddress: string,
  interfaces = networkInterfaces(),
): InterfaceAddress[] {
  const all = Object.entries(interfaces).flatMap(([interfaceName, addresses = []]) =>
    addresses.map(({ address, ...details }) => ({ host: address, interfaceName, ...details })),
  );
  const find = (host: string): InterfaceAddress =>
    all.find((each) => each.host === host) ?? { host, interfaceName: '', mac: '' };
  if (boundAddress !== '::' && boundAddress !== '0.0.0.0') return [find(boundAddress)];
  const external = all.filter(
    ({ family, internal }) => !internal && (family === 'IPv4' || boundAddress === '::'),
  );
  const hasIPv4 = external.some(({ family }) => family === 'IPv4');
  return hasIPv4 ? external : [...external, find('127.0.0.1')];
}

/** With `openSite`, a host also serves that site and a WebSocket on its port. */
export const createTcpNetwork = (openSite?: OpenSite): Network => ({
  async listen(options) {
    const { startServer } = await import('./server/start-server.ts');
    const { address, ...server } = await startServer(options, openSite);
    return { ...server, addresses: listReachableAddresses(address) };
  },
  connect: (address) => createGuestTransport(connect(address)),
});

/** A network for terminal guests alone. */
export const tcpNetwork = createTcpNetwork();

import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { InterfaceAddress, Network } from '../network/network.ts';
import { createGuestTransport, createHostTransport } from './socket-transport.ts';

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

export const tcpNetwork: Network = {
  async listen(options) {
    const server = createServer();
    server.maxConnections = options.maxConnections;
    await once(server.listen({ port: options.port, host: options.bind }), 'listening');
    // A failure to accept one connection must not end the match. That guest can try again.
    server.on('error', () => undefined);

    const { address, port } = server.address() as AddressInfo;
    return {
      port,
      addresses: listReachableAddresses(address),
      onConnection(accept) {
        server.on('connection', (socket) => accept(createHostTransport(socket)));
      },
      close: () => void server.close(),
    };
  },
  connect: (address) => createGuestTransport(connect(address)),
};

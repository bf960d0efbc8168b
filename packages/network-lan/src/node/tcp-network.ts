import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Network } from '../network/network.ts';
import { createSocketTransport } from './socket-transport.ts';

/** Lists the IP addresses at which guests can reach a server that is bound to `boundAddress`. */
export function listReachableHosts(
  boundAddress: string,
  getInterfaces = networkInterfaces,
): string[] {
  if (boundAddress !== '::' && boundAddress !== '0.0.0.0') return [boundAddress];
  const external = Object.values(getInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return external.length > 0 ? external.map(({ address }) => address) : ['127.0.0.1'];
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
      hosts: listReachableHosts(address),
      onConnection(accept) {
        server.on('connection', (socket) => accept(createSocketTransport(socket)));
      },
      close: () => void server.close(),
    };
  },
  connect: (address) => createSocketTransport(connect(address)),
};

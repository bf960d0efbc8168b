import { DEFAULT_PORT, type NetworkAddress } from '../network/address.ts';
import type { Network } from '../network/network.ts';
import type { Transport } from '../network/transport.ts';
import { createMemoryTransportPair, type MemoryTransport } from './memory-transport.ts';

const LOOPBACK = '127.0.0.1';
/** A listener that asks for any free port gets the first free one from here. */
const FIRST_AUTOMATIC_PORT = 49152;

/**
 * A `Network` without sockets. It acts as one machine, so only an address's port matters. It does
 * not enforce `maxConnections`.
 */
export interface MemoryNetwork extends Network {
  /** Delivers everything sent so far, and the replies. Nothing arrives until this is called. */
  deliver(): void;
  /** Creates both ends of a connection without a listener, for a test that drives a session. */
  createTransportPair(): [MemoryTransport, MemoryTransport];
}

export function createMemoryNetwork(): MemoryNetwork {
  const listeners = new Map<number, { accept?: (transport: Transport) => void }>();
  const transports: MemoryTransport[] = [];
  const pendingConnects: (() => void)[] = [];

  function createTransportPair(
    address: NetworkAddress = { host: LOOPBACK, port: DEFAULT_PORT },
  ): [MemoryTransport, MemoryTransport] {
    const pair = createMemoryTransportPair(address);
    transports.push(...pair);
    return pair;
  }

  function findFreePort(): number {
    let port = FIRST_AUTOMATIC_PORT;
    while (listeners.has(port)) port++;
    return port;
  }

  return {
    async listen(options) {
      const port = options.port || findFreePort();
      if (listeners.has(port))
        throw Object.assign(new Error(`Port ${port} is in use.`), { code: 'EADDRINUSE' });
      const listener: { accept?: (transport: Transport) => void } = {};
      listeners.set(port, listener);
      return {
        port,
        addresses: [{ host: LOOPBACK, interfaceName: 'lo', mac: '' }],
        onConnection: (accept) => void (listener.accept = accept),
        pageState: () => 'off',
        close() {
          if (listeners.get(port) === listener) listeners.delete(port);
        },
      };
    },
    connect(address) {
      const [guestEnd, hostEnd] = createTransportPair(address);
      hostEnd.isReading = false;
      pendingConnects.push(() => {
        const accept = listeners.get(address.port)?.accept;
        if (!accept) return guestEnd.fail('ECONNREFUSED');
        hostEnd.isReading = true;
        accept(hostEnd);
      });
      return guestEnd;
    },
    deliver() {
      let isBusy = true;
      while (isBusy) {
        for (const finishConnect of pendingConnects.splice(0)) finishConnect();
        const active = transports.filter((transport) => transport.receiveNext());
        isBusy = active.length > 0 || pendingConnects.length > 0;
      }
    },
    createTransportPair,
  };
}

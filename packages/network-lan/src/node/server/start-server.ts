import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { SERVER_LIMITS } from '../../limits.ts';
import type { ListenOptions, NetworkListener } from '../../network/network.ts';
import type { Transport } from '../../network/transport.ts';
import { createHostTransport } from '../socket-transport.ts';
import { createConnectionPool } from './connection-pool.ts';
import { createPageServer } from './page-server.ts';
import { readOpening, type Opening } from './read-opening.ts';
import { refuseRequest } from './refuse-request.ts';
import type { OpenSite } from './site.ts';

/** `address` is the IP address that the server is bound to. */
export type RunningServer = Omit<NetworkListener, 'addresses'> & { address: string };

/**
 * Opens a host's one port, for terminal guests, the site and its WebSocket. A connection takes one of
 * the game's places only once it has sent a guest's first message.
 */
export async function startServer(
  { port, bind, maxConnections, clock }: ListenOptions,
  openSite?: OpenSite,
): Promise<RunningServer> {
  const opening = createConnectionPool(SERVER_LIMITS.opening, clock);
  let guestCount = 0;
  let accept: ((transport: Transport) => void) | null = null;
  const handlers = { onFileRequest: opening.release, onGuest: admitGuest };
  const page = openSite && (await createPageServer(await openSite(), clock, handlers));

  function admitGuest(socket: Socket, transport: Transport): void {
    opening.release(socket);
    if (!accept || guestCount >= maxConnections) return void socket.destroy();
    guestCount++;
    socket.once('close', () => guestCount--);
    accept(transport);
  }

  function route(socket: Socket, first: Opening): void {
    if (first.type === 'guest') {
      admitGuest(socket, createHostTransport(socket));
      socket.resume();
    } else if (!page) socket.destroy();
    else if (first.type === 'http') page.handleRequest(socket, first.head);
    else refuseRequest(socket, first.type === 'oversized-http' ? 431 : 400);
  }

  const server = createServer({ noDelay: true }, (socket) => {
    // An error closes the socket, and each stage handles the close.
    socket.on('error', () => undefined);
    opening.add(socket);
    readOpening(socket, (first) => route(socket, first));
  });
  try {
    await once(server.listen({ port, host: bind }), 'listening');
  } catch (error) {
    page?.close();
    throw error;
  }
  // A failure to accept one connection must not end the match. That guest can try again.
  server.on('error', () => undefined);

  const bound = server.address() as AddressInfo;
  return {
    address: bound.address,
    port: bound.port,
    onConnection: (listener) => void (accept = listener),
    pageState: () => page?.state() ?? 'off',
    close() {
      server.close();
      opening.destroyAll();
      page?.close();
    },
  };
}

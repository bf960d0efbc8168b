import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { WEB_SOCKET_PATH, type PageState } from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import { SERVER_LIMITS } from '../../limits.ts';
import type { Transport } from '../../network/transport.ts';
import { createConnectionPool } from './connection-pool.ts';
import { createHttpServer } from './http-server.ts';
import { createPerSecondLimit } from '../per-second-limit.ts';
import { refuseRequest, type RefusalStatus } from './refuse-request.ts';
import type { Site } from './site.ts';
import { createWebSocketServer } from './web-socket-server.ts';

/** The HTTP side of a host's port: the site's files, and the WebSocket. */
export interface PageServer {
  state(): PageState;
  handleRequest(socket: Socket, head: Buffer): void;
  close(): void;
}

export interface PageServerHandlers {
  /** Called when the socket turns out to be a request for a file. */
  onFileRequest(socket: Socket): void;
  /** Called when a WebSocket has sent its first message. */
  onGuest(socket: Socket, transport: Transport): void;
}

function checkFileRequest({ method, headers }: IncomingMessage): RefusalStatus | null {
  if (method !== 'GET' && method !== 'HEAD') return 405;
  if (headers['transfer-encoding'] || Number(headers['content-length']) > 0) return 413;
  return null;
}

/**
 * The page's origin is the one that the browser asked for, which may be any name or forwarded port.
 * A page can set none of these headers.
 */
function checkUpgrade({ url, headers }: IncomingMessage): RefusalStatus | null {
  if (url !== WEB_SOCKET_PATH) return 404;
  const scheme = headers['x-forwarded-proto'] === 'https' ? 'https' : 'http';
  return headers.host && headers.origin === `${scheme}://${headers.host}` ? null : 403;
}

export async function createPageServer(
  site: Site,
  clock: Clock,
  handlers: PageServerHandlers,
): Promise<PageServer> {
  const responding = createConnectionPool(SERVER_LIMITS.responding, clock);
  const allowRequest = createPerSecondLimit(SERVER_LIMITS.maxRequestsPerSecond, clock);
  const upgrade = await createWebSocketServer(clock, handlers.onGuest);

  return {
    state: site.state,
    handleRequest: createHttpServer({
      onRequest(socket, request, response) {
        const refusal = allowRequest(socket.remoteAddress) ? checkFileRequest(request) : 429;
        if (refusal) return refuseRequest(socket, refusal);
        handlers.onFileRequest(socket);
        responding.add(socket);
        site.handleRequest(request, response);
      },
      onUpgrade(socket, request) {
        const refusal = checkUpgrade(request);
        if (refusal) refuseRequest(socket, refusal);
        else upgrade(socket, request);
      },
    }),
    close() {
      responding.destroyAll();
      site.close();
    },
  };
}

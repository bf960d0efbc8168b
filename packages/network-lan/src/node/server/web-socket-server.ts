import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Clock } from '@void-gladiator/shared';
import type { RawData, WebSocket } from 'ws';
import { SERVER_LIMITS } from '../../limits.ts';
import type { Transport } from '../../network/transport.ts';
import { closeAfterLinger, localEndOf } from '../socket-transport.ts';
import { createPerSecondLimit } from '../per-second-limit.ts';
import { refuseRequest } from './refuse-request.ts';

const NORMAL_CLOSURE = 1000;
const LIMITS = SERVER_LIMITS.webSocket;

/** Text messages carry the same stream of lines as a TCP connection. */
function createTransport(webSocket: WebSocket, socket: Socket, firstText: string): Transport {
  return {
    onOpen: (listener) => listener(localEndOf(socket)),
    write: (text) => webSocket.send(text),
    unsentLength: () => webSocket.bufferedAmount,
    onText(listener) {
      // Like a socket, a transport delivers nothing until its owner has finished setting it up.
      queueMicrotask(() => listener(firstText));
      webSocket.on('message', (data, isBinary) => {
        if (!isBinary) listener(String(data));
      });
    },
    onClose: (listener) => void webSocket.on('close', () => listener(null)),
    close() {
      // A browser may drop its unread messages, such as `goodbye`, if the close has no close frame.
      webSocket.close(NORMAL_CLOSURE);
      closeAfterLinger(socket);
    },
  };
}

/** Drops a peer that sends what no guest does. The limits on lines are the connection's. */
function enforceFrameLimits(webSocket: WebSocket, socket: Socket, clock: Clock): void {
  const allowLinelessFrame = createPerSecondLimit(LIMITS.maxLinelessFramesPerSecond, clock);
  function drop(): void {
    // `ws` goes on delivering the frames that it has already read.
    webSocket.removeAllListeners('message').terminate();
  }
  const countLinelessFrame = (): void => {
    if (!allowLinelessFrame()) drop();
  };

  webSocket.on('ping', countLinelessFrame).on('pong', countLinelessFrame);
  webSocket.on('message', (data, isBinary) => {
    if (isBinary) drop();
    else if (!(data as Buffer).includes('\n')) countLinelessFrame();
  });
  // `ws` has sent a close frame that says what was wrong.
  webSocket.on('error', () => closeAfterLinger(socket));
}

/** Returns a function that turns a request into a WebSocket, which is a guest once it sends text. */
export async function createWebSocketServer(
  clock: Clock,
  onGuest: (socket: Socket, transport: Transport) => void,
): Promise<(socket: Socket, request: IncomingMessage) => void> {
  const { WebSocketServer } = await import('ws');
  const server = new WebSocketServer({
    noServer: true,
    perMessageDeflate: false,
    maxPayload: LIMITS.maxMessageBytes,
    maxFragments: LIMITS.maxFragments,
    // Each frame waits for its own turn of the event loop, so a flood cannot delay a tick.
    allowSynchronousEvents: false,
  });
  return (socket, request) => {
    if (server.clients.size >= LIMITS.maxSockets) return refuseRequest(socket, 503);
    server.handleUpgrade(request, socket, Buffer.alloc(0), (webSocket) => {
      enforceFrameLimits(webSocket, socket, clock);
      webSocket.once('message', (data: RawData) => {
        if (!socket.destroyed) onGuest(socket, createTransport(webSocket, socket, String(data)));
      });
      socket.resume();
    });
  };
}

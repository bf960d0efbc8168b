import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';

export interface HttpHandlers {
  onRequest(socket: Socket, request: IncomingMessage, response: ServerResponse): void;
  onUpgrade(socket: Socket, request: IncomingMessage): void;
}

/** A stream that reads `head` and nothing more, and writes to the socket. */
function openHeadOnlyStream(socket: Socket, head: Buffer): Duplex {
  const stream = new Duplex({
    read: () => undefined,
    write: (chunk: Buffer, _encoding, done) => void socket.write(chunk, done),
    final: (done) => void socket.end(done),
  });
  stream.push(head);
  for (const event of ['finish', 'error', 'close']) stream.on(event, () => socket.destroy());
  socket.on('close', () => stream.destroy());
  return stream;
}

/**
 * Returns a function that has Node's HTTP server handle one request, whose head has been read. Given
 * the socket itself, Node would parse thousands of pipelined requests without a pause for the match.
 */
export function createHttpServer(handlers: HttpHandlers): (socket: Socket, head: Buffer) => void {
  const sockets = new WeakMap<Duplex, Socket>();
  const socketOf = (request: IncomingMessage): Socket => sockets.get(request.socket) as Socket;
  // This file is bundled with Proofs, which an import of `node:http` would slow by 5 ms.
  const server = process.getBuiltinModule('node:http').createServer((request, response) => {
    response.setHeader('Connection', 'close');
    handlers.onRequest(socketOf(request), request, response);
  });
  server.on('upgrade', (request) => handlers.onUpgrade(socketOf(request), request));
  return (socket, head) => {
    const stream = openHeadOnlyStream(socket, head);
    sockets.set(stream, socket);
    server.emit('connection', stream);
  };
}

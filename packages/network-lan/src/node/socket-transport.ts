import type { Socket } from 'node:net';
import type { Transport } from '../network/transport.ts';

/** How long a closing socket is given to send its last message before it is destroyed. */
const LINGER_MS = 1000;

export function createSocketTransport(socket: Socket): Transport {
  let errorCode: string | null = null;
  socket.setNoDelay(true).setEncoding('utf8');
  socket.on('error', (error: NodeJS.ErrnoException) => (errorCode ??= error.code ?? error.name));
  return {
    write(text) {
      if (socket.writable) socket.write(text);
    },
    unsentLength: () => socket.writableLength,
    onText: (listener) => void socket.on('data', listener),
    onClose: (listener) => void socket.on('close', () => listener(errorCode)),
    close() {
      if (socket.connecting || socket.writableLength > 0) return void socket.destroy();
      socket.end().unref();
      setTimeout(() => socket.destroy(), LINGER_MS).unref();
    },
  };
}

import type { Socket } from 'node:net';
import type { NetworkAddress } from '../network/address.ts';
import type { Transport } from '../network/transport.ts';

/** How long a closing socket is given to send its last message before it is destroyed. */
const LINGER_MS = 1000;
/** A closing socket reads on, to see the other end close, but not through a flood. */
const MAX_LINGER_BYTES = 64 * 1024;

export const localEndOf = (socket: Socket): NetworkAddress => ({
  host: socket.localAddress ?? '',
  port: socket.localPort ?? 0,
});

/** Destroys a closing socket unless the other end closes it first. */
export function closeAfterLinger(socket: Socket): void {
  const maxBytesRead = socket.bytesRead + MAX_LINGER_BYTES;
  socket.unref().on('data', () => socket.bytesRead > maxBytesRead && socket.pause());
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}

/** Wraps a socket that a server has accepted. */
export const createHostTransport = (socket: Socket): Transport => ({
  ...wrapSocket(socket),
  onOpen: (listener) => listener(localEndOf(socket)),
});

/** Wraps a socket that has started to connect. */
export const createGuestTransport = (socket: Socket): Transport => ({
  ...wrapSocket(socket),
  onOpen(listener) {
    socket.on('connect', () =>
      listener({ host: socket.remoteAddress ?? '', port: socket.remotePort ?? 0 }),
    );
  },
});

function wrapSocket(socket: Socket): Omit<Transport, 'onOpen'> {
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
      closeAfterLinger(socket.end());
    },
  };
}

import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOPBACK = '127.0.0.1';

export interface RelayOptions {
  /** The host's, on loopback. */
  port: number;
  /** Each way. */
  delayMs?: number;
  /** Each read is held up to this much more, or less. Order is kept. */
  jitterMs?: number;
}

export interface Relay {
  port: number;
  /** For a guest to join. */
  address: string;
  /** Read so far, over all connections. */
  bytes: { toGuest: number; toHost: number };
  close(): void;
}

/** A slow network between guests and a host on this machine. */
export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { delayMs = 0, jitterMs = 0 } = options;
  const bytes = { toGuest: 0, toHost: 0 };
  const sockets = new Set<Socket>();

  function carry(from: Socket, to: Socket, way: keyof typeof bytes): void {
    let queue = Promise.resolve();
    function later(act: () => void): void {
      const ms = delayMs + (Math.random() * 2 - 1) * jitterMs;
      const due = ms > 0 ? sleep(ms) : null;
      queue = queue.then(() => due).then(act);
    }
    sockets.add(from.setNoDelay(true));
    from.on('data', (chunk) => {
      bytes[way] += chunk.length;
      later(() => to.writable && to.write(chunk));
    });
    // `close` follows, and is passed on.
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer((guest) => {
    const host = connect(options.port, LOOPBACK);
    carry(guest, host, 'toHost');
    carry(host, guest, 'toGuest');
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    address: `${LOOPBACK}:${port}`,
    bytes,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

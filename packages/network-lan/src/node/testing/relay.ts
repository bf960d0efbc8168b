import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const LOOPBACK = '127.0.0.1';

export interface RelayOptions {
  /** The loopback port that the host listens on. */
  port: number;
  /** The delay that the relay adds in each direction. */
  delayMs?: number;
  /** Each chunk's delay varies at random by up to this much. Chunks stay in order. */
  jitterMs?: number;
}

export interface Relay {
  port: number;
  /** The address that a guest joins to reach the host through the relay. */
  address: string;
  /** The bytes that the relay has received so far, over all connections. */
  bytes: { toGuest: number; toHost: number };
  close(): void;
}

/** Starts a TCP proxy on loopback that simulates a slow network between guests and a host. */
export async function startRelay(options: RelayOptions): Promise<Relay> {
  const { delayMs = 0, jitterMs = 0 } = options;
  const bytes = { toGuest: 0, toHost: 0 };
  const sockets = new Set<Socket>();

  function forward(from: Socket, to: Socket, direction: keyof typeof bytes): void {
    let queue = Promise.resolve();
    function runAfterDelay(action: () => void): void {
      const ms = delayMs + (Math.random() * 2 - 1) * jitterMs;
      const due = ms > 0 ? sleep(ms) : null;
      queue = queue.then(() => due).then(action);
    }
    sockets.add(from.setNoDelay(true));
    from.on('data', (chunk) => {
      bytes[direction] += chunk.length;
      runAfterDelay(() => to.writable && to.write(chunk));
    });
    // An error is always followed by `close`, which the next handler passes on.
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      runAfterDelay(() => to.end());
    });
  }

  const server = createServer((guest) => {
    const host = connect(options.port, LOOPBACK);
    forward(guest, host, 'toHost');
    forward(host, guest, 'toGuest');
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

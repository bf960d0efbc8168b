import type { Socket } from 'node:net';
import type { Clock } from '@void-gladiator/shared';
import type { PoolLimits } from '../../limits.ts';

/**
 * Limits how many sockets are at one stage, and for how long. A full pool never refuses a socket.
 * It destroys the oldest one of the address that has the most, so holding places keeps nobody out.
 */
export interface ConnectionPool {
  add(socket: Socket): void;
  /** Stops counting and timing the socket, and leaves it open. */
  release(socket: Socket): void;
  destroyAll(): void;
}

interface Entry {
  address: string;
  cancelTimeout(): void;
}

export function createConnectionPool(limits: PoolLimits, clock: Clock): ConnectionPool {
  const entries = new Map<Socket, Entry>();
  /** Each set is in order of arrival. */
  const byAddress = new Map<string, Set<Socket>>();

  function release(socket: Socket): void {
    const entry = entries.get(socket);
    if (!entry) return;
    entry.cancelTimeout();
    entries.delete(socket);
    const sockets = byAddress.get(entry.address);
    sockets?.delete(socket);
    if (sockets?.size === 0) byAddress.delete(entry.address);
  }

  function destroy(socket: Socket): void {
    release(socket);
    socket.destroy();
  }

  function destroyOldest([oldest]: Set<Socket>): void {
    if (oldest) destroy(oldest);
  }

  const findLargestSet = (): Set<Socket> =>
    [...byAddress.values()].reduce((largest, each) => (each.size > largest.size ? each : largest));

  return {
    add(socket) {
      const address = socket.remoteAddress ?? '';
      const cancelTimeout = clock.after(limits.timeoutSeconds * 1000, () => destroy(socket));
      const sockets = (byAddress.get(address) ?? new Set<Socket>()).add(socket);
      byAddress.set(address, sockets);
      entries.set(socket, { address, cancelTimeout });
      socket.once('close', () => release(socket));

      if (sockets.size > limits.maxPerAddress) destroyOldest(sockets);
      else if (entries.size > limits.maxConnections) destroyOldest(findLargestSet());
    },
    release,
    destroyAll: () => [...entries.keys()].forEach(destroy),
  };
}

import { startRelay } from '@void-gladiator/network-lan/testing/relay';

export const LOOPBACK = '127.0.0.1';
export const JOIN_CODE = 'BENCH';

/** Opens a path to the host on this port, and returns the address that a guest should join. */
export type NetworkRoute = (port: number) => Promise<{ address: string; close(): void }>;

export const directRoute: NetworkRoute = async (port) => ({
  address: `${LOOPBACK}:${port}`,
  close() {},
});

/** Goes through a relay that delays the data in each direction. */
export const laggingRoute: NetworkRoute = (port) => startRelay({ port, delayMs: 50, jitterMs: 20 });

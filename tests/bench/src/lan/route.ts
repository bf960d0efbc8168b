import { startRelay } from '@void-gladiator/network-lan/testing';

export const LOOPBACK = '127.0.0.1';
export const CODE = 'BENCH';

/** Each way. */
export const LAG = { delayMs: 50, jitterMs: 20 };

/** The way from a guest to the host on this port. */
export type Route = (port: number) => Promise<{ address: string; close(): void }>;

export const direct: Route = async (port) => ({ address: `${LOOPBACK}:${port}`, close() {} });
export const lagging: Route = (port) => startRelay({ port, ...LAG });

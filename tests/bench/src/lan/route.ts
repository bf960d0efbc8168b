import { startRelay } from '@void-gladiator/network-lan/testing';
import { TICKS_PER_SECOND } from '@void-gladiator/protocol';

export const LOOPBACK = '127.0.0.1';
export const CODE = 'BENCH';
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** Each way. */
export const LAG = { delayMs: 50, jitterMs: 20 };

/** The way from a guest to the host on this port. */
export type Route = (port: number) => Promise<{ address: string; close(): void }>;

export const direct: Route = async (port) => ({ address: `${LOOPBACK}:${port}`, close() {} });
export const lagging: Route = (port) => startRelay({ port, ...LAG });

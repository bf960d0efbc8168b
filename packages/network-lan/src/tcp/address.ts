import { isIPv4, isIPv6 } from 'node:net';
import { LAST_PORT } from '@void-gladiator/protocol';

export const DEFAULT_PORT = 47800;

export interface Address {
  host: string;
  port: number;
}

const HOST_AND_PORT = /^(?:\[(?<bracketed>.+)\]|(?<bare>[^:]+))(?::(?<port>\d+))?$/;
const HOST_NAME = /^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*\.?$/;

/** The system would read `192.168.1` as some other machine's address, so digits must be whole. */
const isHost = (host: string): boolean =>
  /^[\d.]+$/.test(host) ? isIPv4(host) : HOST_NAME.test(host);

/** Reads `host`, `host:port`, `v6` or `[v6]:port`. `null` if it is none of them. */
export function parseAddress(typed: string): Address | null {
  const text = typed.trim();
  if (isIPv6(text)) return { host: text, port: DEFAULT_PORT };
  const { bracketed, bare = '', port: digits } = HOST_AND_PORT.exec(text)?.groups ?? {};
  const port = Number(digits ?? DEFAULT_PORT);
  const isValid = bracketed ? isIPv6(bracketed) : isHost(bare);
  return isValid && port >= 1 && port <= LAST_PORT ? { host: bracketed ?? bare, port } : null;
}

/** As a guest would type it. */
export function formatAddress({ host, port }: Address): string {
  if (port === DEFAULT_PORT) return host;
  return isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;
}

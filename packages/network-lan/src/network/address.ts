import { MAX_PORT } from '@void-gladiator/protocol';
import { isIPv4, isIPv6 } from './ip-address.ts';

export interface NetworkAddress {
  /** A host name or an IP address, without brackets. */
  host: string;
  port: number;
}

export const DEFAULT_PORT = 47800;

const HOST_AND_PORT = /^(?:\[(?<bracketed>.+)\]|(?<bare>[^:]+))(?::(?<port>\d+))?$/;
const HOST_NAME = /^(?=.{1,253}$)[\w-]+(?:\.[\w-]+)*\.?$/;

/** A numeric host must be a full IPv4 address: the system would read `192.168.1` as 192.168.0.1. */
const isValidHost = (host: string): boolean =>
  /^[\d.]+$/.test(host) ? isIPv4(host) : HOST_NAME.test(host);

/** Parses `host`, `host:port`, `IPv6` or `[IPv6]:port`. Returns `null` for anything else. */
export function parseAddress(typed: string): NetworkAddress | null {
  const text = typed.trim();
  if (isIPv6(text)) return { host: text, port: DEFAULT_PORT };
  const { bracketed, bare = '', port: digits } = HOST_AND_PORT.exec(text)?.groups ?? {};
  const port = Number(digits ?? DEFAULT_PORT);
  const isValid = bracketed ? isIPv6(bracketed) : isValidHost(bare);
  return isValid && port >= 1 && port <= MAX_PORT ? { host: bracketed ?? bare, port } : null;
}

const formatHostAndPort = ({ host, port }: NetworkAddress): string =>
  isIPv6(host) ? `[${host}]:${port}` : `${host}:${port}`;

/** Formats an address as a guest would type it, leaving out the default port. */
export const formatAddress = (address: NetworkAddress): string =>
  address.port === DEFAULT_PORT ? address.host : formatHostAndPort(address);

export const formatPageUrl = (address: NetworkAddress): string =>
  `http://${formatHostAndPort(address)}/`;

// A guest cannot tell whether a new address is a host that they know, so they must not send it a
// token: a stranger could take their seat with it. They send a proof, which works at that address only.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { encodeUtf8 } from '@void-gladiator/shared';
import { formatAddress, type NetworkAddress } from './network/address.ts';

/**
 * Formats the host's end of a connection so that both ends get the same text. Each has its own name
 * for an IPv6 zone, and a socket that listens on IPv6 reports IPv4 addresses with a prefix.
 */
export function formatHostEndpoint({ host, port }: NetworkAddress): string {
  const ip = host.replace(/^::ffff:(?=\d+\.)|%.*$/g, '');
  return formatAddress({ host: ip === '::1' ? '127.0.0.1' : ip, port });
}

export const createRejoinProof = (token: string, hostEndpoint: string): string =>
  bytesToHex(hmac(sha256, encodeUtf8(token), encodeUtf8(hostEndpoint)));

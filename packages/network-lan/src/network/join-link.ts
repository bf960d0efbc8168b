import { formatAddress, parseAddress } from './address.ts';

const JOIN_LINK = /^http:\/\/(?<authority>[^/#?]+)\/?(?:#join=(?<code>[^&]*))?$/i;
const HAS_PORT = /:\d+$/;
const HTTP_PORT = 80;

/**
 * Reads the link in a host's lobby, `http://ADDRESS:PORT/#join=CODE`. The code may be left out.
 * Returns `null` for anything else.
 */
export function parseJoinLink(typed: string): { address: string; code?: string } | null {
  const { authority, code } = JOIN_LINK.exec(typed.trim())?.groups ?? {};
  if (authority === undefined) return null;
  const address = parseAddress(HAS_PORT.test(authority) ? authority : `${authority}:${HTTP_PORT}`);
  if (!address) return null;
  try {
    return {
      address: formatAddress(address),
      code: code ? decodeURIComponent(code.replaceAll('+', ' ')) : undefined,
    };
  } catch {
    return null;
  }
}

import type { GuestSession } from '@void-gladiator/protocol';
import type { Clock } from '@void-gladiator/shared';
import { formatAddress, parseAddress } from '../network/address.ts';
import type { Network } from '../network/network.ts';
import { INVALID_ADDRESS_MESSAGE } from './disconnect-messages.ts';
import { createGuestSession, type GuestSessionOptions } from './guest-session.ts';

export interface JoinGameOptions extends GuestSessionOptions {
  /** The host's address as the player typed it: `host`, `host:port` or `[IPv6]:port`. */
  address: string;
}

function createClosedSession(reason: string): GuestSession {
  const ignore = (): void => undefined;
  return {
    state: () => ({ stage: 'closed', reason }),
    result: () => null,
    replayCopy: () => ({ stage: 'none' }),
    choose: ignore,
    send: ignore,
    movement: () => null,
    onView: ignore,
    close: ignore,
  };
}

/**
 * Connects to a host. Returns without waiting and never throws: after any failure, the session's
 * stage is `closed`, with a reason for the player.
 */
export function joinGame(
  options: JoinGameOptions,
  { network, clock }: { network: Pick<Network, 'connect'>; clock: Clock },
): GuestSession {
  const address = parseAddress(options.address);
  if (!address) return createClosedSession(INVALID_ADDRESS_MESSAGE);
  const transport = network.connect(address);
  return createGuestSession(transport, { ...options, address: formatAddress(address) }, clock);
}

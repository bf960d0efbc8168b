import { connect } from 'node:net';
import type { GuestSession } from '@void-gladiator/protocol';
import { createGuestSession, type GuestOptions } from '../guest/guest-session.ts';
import { systemClock, type Clock } from '../link/clock.ts';
import { DEFAULT_PORT, formatAddress, parseAddress } from './address.ts';
import { socketTransport } from './socket-transport.ts';

export interface JoinGameOptions extends Omit<GuestOptions, 'clock'> {
  /** As it was typed: `host`, `host:port` or `[v6]:port`. */
  address: string;
  clock?: Clock;
}

const MISTYPED = `That is not an address. Type it as the host's lobby shows it, such as 192.168.1.20 or 192.168.1.20:${DEFAULT_PORT + 1}.`;

function closedSession(reason: string): GuestSession {
  const ignore = (): void => undefined;
  return {
    state: () => ({ stage: 'closed', reason }),
    result: () => null,
    choose: ignore,
    send: ignore,
    onView: ignore,
    close: ignore,
  };
}

/** It returns at once and never throws: every failure is the stage `closed`, with its reason. */
export function joinGame({ clock = systemClock, ...options }: JoinGameOptions): GuestSession {
  const address = parseAddress(options.address);
  if (!address) return closedSession(MISTYPED);
  const transport = socketTransport(connect(address));
  return createGuestSession(transport, { ...options, address: formatAddress(address), clock });
}

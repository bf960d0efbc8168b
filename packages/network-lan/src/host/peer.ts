// One connection, as the host sees it. Only checked messages get past here.
import {
  GreetingSchema,
  GuestMessageSchema,
  PROTOCOL_VERSION,
  type DisconnectReason,
  type GuestMessage,
} from '@void-gladiator/protocol/wire';
import * as v from 'valibot';
import { LAN_LIMITS } from '../limits.ts';
import type { Clock } from '../link/clock.ts';
import { lineOf, openLink, type Link } from '../link/link.ts';
import type { Transport } from '../link/transport.ts';

export interface Peer extends Pick<Link, 'write' | 'age'> {
  /** Says why, and hangs up. */
  dismiss(why: DisconnectReason): void;
}

export interface PeerListener {
  message(peer: Peer, message: GuestMessage): void;
  /** Dismissed or lost. */
  gone(peer: Peer): void;
}

export function openPeer(transport: Transport, clock: Clock, listener: PeerListener): Peer {
  function dismiss(why: DisconnectReason): void {
    link.write(lineOf({ type: 'goodbye', why }));
    link.close();
    listener.gone(peer);
  }

  function check(json: unknown): void {
    if (v.is(GreetingSchema, json) && json.protocolVersion !== PROTOCOL_VERSION)
      return dismiss('version');
    const checked = v.safeParse(GuestMessageSchema, json, { abortEarly: true });
    if (checked.success) listener.message(peer, checked.output);
    else dismiss('malformed');
  }

  const link = openLink(transport, LAN_LIMITS.fromGuest, clock, {
    message: check,
    fault: dismiss,
    lost: () => listener.gone(peer),
  });
  const peer: Peer = { write: link.write, age: link.age, dismiss };
  return peer;
}

import {
  JoinVersionSchema,
  GuestMessageSchema,
  PROTOCOL_VERSION,
  type DisconnectReason,
  type GuestMessage,
} from '@void-gladiator/protocol/wire';
import type { Clock } from '@void-gladiator/shared';
import * as v from 'valibot';
import { encodeMessage, openConnection, type Connection } from '../connection/connection.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { Transport } from '../network/transport.ts';
import { formatHostEndpoint } from '../rejoin-proof.ts';

/** The host's connection to one guest. It passes on only messages that match the schema. */
export interface GuestConnection extends Pick<Connection, 'write' | 'ageSeconds'> {
  /** The address at which this guest reached the host. A rejoin proof must be made for it. */
  hostEndpoint: string;
  /** Sends `goodbye` with the reason, and closes the connection. */
  disconnect(reason: DisconnectReason): void;
}

export interface GuestConnectionHandlers {
  onMessage(connection: GuestConnection, message: GuestMessage): void;
  /** Called when the connection ends, whether the host disconnected it or it was lost. */
  onClose(connection: GuestConnection): void;
}

export function openGuestConnection(
  transport: Transport,
  clock: Clock,
  handlers: GuestConnectionHandlers,
): GuestConnection {
  function disconnect(reason: DisconnectReason): void {
    connection.write(encodeMessage({ type: 'goodbye', why: reason }));
    connection.close();
    handlers.onClose(guestConnection);
  }

  function validateMessage(json: unknown): void {
    if (v.is(JoinVersionSchema, json) && json.protocolVersion !== PROTOCOL_VERSION)
      return disconnect('version');
    const parsed = v.safeParse(GuestMessageSchema, json, { abortEarly: true });
    if (parsed.success) handlers.onMessage(guestConnection, parsed.output);
    else disconnect('malformed');
  }

  const connection = openConnection(transport, LAN_LIMITS.fromGuest, clock, {
    onMessage: validateMessage,
    onFault: disconnect,
    onLost: () => handlers.onClose(guestConnection),
  });
  const guestConnection: GuestConnection = {
    write: connection.write,
    ageSeconds: connection.ageSeconds,
    hostEndpoint: '',
    disconnect,
  };
  transport.onOpen((hostEnd) => (guestConnection.hostEndpoint = formatHostEndpoint(hostEnd)));
  return guestConnection;
}

import { base64 } from '@scure/base';
import { REPLAY_PART_BYTES } from '@void-gladiator/protocol/wire';
import { encodeMessage } from '../connection/connection.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { GuestConnection } from './guest-connection.ts';

/** Sends a finished match's replay in parts, at the pace at which each guest acknowledges them. */
export interface ReplaySender {
  /** Starts to send this file, in place of any earlier one. */
  start(replay: Uint8Array, connections: readonly GuestConnection[]): void;
  handleAcknowledgement(connection: GuestConnection): void;
}

export function createReplaySender(): ReplaySender {
  let unsent = new WeakMap<GuestConnection, Uint8Array>();

  function sendPart(connection: GuestConnection): void {
    const bytes = unsent.get(connection);
    if (!bytes?.length) return;
    unsent.set(connection, bytes.subarray(REPLAY_PART_BYTES));
    const data = base64.encode(bytes.subarray(0, REPLAY_PART_BYTES));
    connection.write(encodeMessage({ type: 'replay_part', data }));
  }

  return {
    start(replay, connections) {
      unsent = new WeakMap(connections.map((connection) => [connection, replay]));
      for (let part = 0; part < LAN_LIMITS.maxUnacknowledgedReplayParts; part++)
        connections.forEach(sendPart);
    },
    handleAcknowledgement: sendPart,
  };
}

import { base64 } from '@scure/base';
import { REPLAY_PART_BYTES } from '@void-gladiator/protocol/wire';
import { encodeMessage } from '../connection/connection.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { GuestConnection } from './guest-connection.ts';

/** Sends a finished match's replay in parts, at the pace at which each guest acknowledges them. */
export interface ReplaySender {
  /** Starts to send a file, in place of any earlier one. `onDelivered` is called once all has arrived. */
  start(connection: GuestConnection, replay: Uint8Array, onDelivered: () => void): void;
  handleAcknowledgement(connection: GuestConnection): void;
}

interface Transfer {
  unsent: Uint8Array;
  unacknowledgedParts: number;
  onDelivered(): void;
}

function sendParts(connection: GuestConnection, transfer: Transfer): void {
  while (
    transfer.unsent.length > 0 &&
    transfer.unacknowledgedParts < LAN_LIMITS.maxUnacknowledgedReplayParts
  ) {
    const data = base64.encode(transfer.unsent.subarray(0, REPLAY_PART_BYTES));
    transfer.unsent = transfer.unsent.subarray(REPLAY_PART_BYTES);
    transfer.unacknowledgedParts++;
    connection.write(encodeMessage({ type: 'replay_part', data }));
  }
  if (transfer.unacknowledgedParts === 0) transfer.onDelivered();
}

export function createReplaySender(): ReplaySender {
  const transfers = new WeakMap<GuestConnection, Transfer>();
  return {
    start(connection, replay, onDelivered) {
      const transfer = { unsent: replay, unacknowledgedParts: 0, onDelivered };
      transfers.set(connection, transfer);
      sendParts(connection, transfer);
    },
    handleAcknowledgement(connection) {
      const transfer = transfers.get(connection);
      if (!transfer?.unacknowledgedParts) return;
      transfer.unacknowledgedParts--;
      sendParts(connection, transfer);
    },
  };
}

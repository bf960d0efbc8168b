import {
  createViewEncoder,
  type ConfirmedMovement,
  type PlayerMovement,
  type View,
} from '@void-gladiator/protocol';
import type { HostMessage } from '@void-gladiator/protocol/wire';
import { encodeMessage } from '../connection/connection.ts';
import { LAN_LIMITS } from '../limits.ts';
import { compressView } from '../view-compression.ts';
import type { GuestConnection } from './guest-connection.ts';
import { findMovementChanges } from './movement-changes.ts';

type ViewMessage = Extract<HostMessage, { type: 'state_snapshot' | 'state_delta' }>;

interface Recipient {
  sentCount: number;
  acknowledgedCount: number;
  /** Whether the guest was sent the latest View, and so can decode a delta from it. */
  hasLatestView: boolean;
  /** The last movement state that the guest was sent in this match. */
  movement: PlayerMovement | null;
}

/**
 * Sends each View to every guest, encoding it only once. The operating system would buffer minutes
 * of Views for a guest who stops reading, so guests acknowledge what they receive, and a guest who
 * is too far behind is skipped until they catch up.
 */
export interface ViewBroadcaster {
  /** Adds a guest, and sends them the latest View if a match is running. */
  add(connection: GuestConnection): void;
  remove(connection: GuestConnection): void;
  /**
   * Handles a `seen` message, which gives the total number of Views that the guest has received.
   */
  handleAcknowledgement(connection: GuestConnection, viewCount: number): void;
  /** `reportFor` returns `null` for a guest who does not play. */
  publish(view: View, reportFor: (connection: GuestConnection) => ConfirmedMovement | null): void;
  /**
   * Sends the last View to any guest who missed it, and returns it as a snapshot on the wire, or
   * `null` if there was none. The next View published is a full snapshot.
   */
  endStream(): unknown;
}

const isKeepingUp = ({ sentCount, acknowledgedCount }: Recipient): boolean =>
  sentCount - acknowledgedCount < LAN_LIMITS.maxUnacknowledgedViews;

function addAck(
  message: ViewMessage,
  recipient: Recipient,
  report: ConfirmedMovement | null,
): ViewMessage {
  if (!report) return message;
  const movement = findMovementChanges(recipient.movement, report.movement);
  recipient.movement = report.movement;
  return { ...message, ack: { inputs: report.inputs, movement } };
}

export function createViewBroadcaster(): ViewBroadcaster {
  const recipients = new Map<GuestConnection, Recipient>();
  let encoder = createViewEncoder();
  let latestView: View | null = null;
  let cachedSnapshot: ViewMessage | null = null;

  function send(connection: GuestConnection, recipient: Recipient, message: ViewMessage): void {
    connection.write(encodeMessage(message));
    recipient.sentCount++;
    recipient.hasLatestView = true;
  }

  const encodeSnapshot = (view: View): ViewMessage =>
    (cachedSnapshot ??= { type: 'state_snapshot', view: compressView(encoder.snapshot(view)) });

  function catchUp(connection: GuestConnection, recipient: Recipient): void {
    if (latestView && !recipient.hasLatestView)
      send(connection, recipient, encodeSnapshot(latestView));
  }

  return {
    add(connection) {
      const recipient = {
        sentCount: 0,
        acknowledgedCount: 0,
        hasLatestView: false,
        movement: null,
      };
      recipients.set(connection, recipient);
      catchUp(connection, recipient);
    },
    remove: (connection) => void recipients.delete(connection),
    handleAcknowledgement(connection, viewCount) {
      const recipient = recipients.get(connection);
      if (!recipient || viewCount <= recipient.acknowledgedCount || viewCount > recipient.sentCount)
        return connection.disconnect('malformed');
      recipient.acknowledgedCount = viewCount;
      catchUp(connection, recipient);
    },
    publish(view, reportFor) {
      cachedSnapshot = null;
      const update: ViewMessage = latestView
        ? { type: 'state_delta', view: compressView(encoder.delta(view)) }
        : encodeSnapshot(view);
      latestView = view;
      for (const [connection, recipient] of recipients) {
        if (isKeepingUp(recipient)) {
          const message = recipient.hasLatestView ? update : encodeSnapshot(view);
          send(connection, recipient, addAck(message, recipient, reportFor(connection)));
        } else recipient.hasLatestView = false;
      }
    },
    endStream() {
      for (const [connection, recipient] of recipients) {
        catchUp(connection, recipient);
        recipient.movement = null;
      }
      const snapshot = latestView && encodeSnapshot(latestView).view;
      encoder = createViewEncoder();
      latestView = null;
      return snapshot;
    },
  };
}

import { createViewEncoder, type View } from '@void-gladiator/protocol';
import { encodeMessage } from '../connection/connection.ts';
import { LAN_LIMITS } from '../limits.ts';
import type { GuestConnection } from './guest-connection.ts';

interface Recipient {
  sentCount: number;
  acknowledgedCount: number;
  /** Whether the guest was sent the latest View, and so can decode a delta from it. */
  hasLatestView: boolean;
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
  publish(view: View): void;
  /** Sends the last View to any guest who missed it. The next View published is a full snapshot. */
  endStream(): void;
}

const isKeepingUp = ({ sentCount, acknowledgedCount }: Recipient): boolean =>
  sentCount - acknowledgedCount < LAN_LIMITS.maxUnacknowledgedViews;

export function createViewBroadcaster(): ViewBroadcaster {
  const recipients = new Map<GuestConnection, Recipient>();
  let encoder = createViewEncoder();
  let latestView: View | null = null;
  let cachedSnapshot: string | null = null;

  function send(connection: GuestConnection, recipient: Recipient, line: string): void {
    connection.write(line);
    recipient.sentCount++;
    recipient.hasLatestView = true;
  }

  const encodeSnapshot = (view: View): string =>
    (cachedSnapshot ??= encodeMessage({ type: 'state_snapshot', view: encoder.snapshot(view) }));

  function catchUp(connection: GuestConnection, recipient: Recipient): void {
    if (latestView && !recipient.hasLatestView)
      send(connection, recipient, encodeSnapshot(latestView));
  }

  return {
    add(connection) {
      const recipient = { sentCount: 0, acknowledgedCount: 0, hasLatestView: false };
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
    publish(view) {
      cachedSnapshot = null;
      const line = latestView
        ? encodeMessage({ type: 'state_delta', view: encoder.delta(view) })
        : encodeSnapshot(view);
      latestView = view;
      for (const [connection, recipient] of recipients) {
        if (isKeepingUp(recipient))
          send(connection, recipient, recipient.hasLatestView ? line : encodeSnapshot(view));
        else recipient.hasLatestView = false;
      }
    },
    endStream() {
      for (const [connection, recipient] of recipients) catchUp(connection, recipient);
      encoder = createViewEncoder();
      latestView = null;
    },
  };
}

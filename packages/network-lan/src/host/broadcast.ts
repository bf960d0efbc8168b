// Views to every guest, each encoded once. The system would buffer minutes of them for a guest who
// has stopped reading, so guests report what they have seen, and one who is behind is passed over.
import { createViewEncoder, type View } from '@void-gladiator/protocol';
import { LAN_LIMITS } from '../limits.ts';
import { lineOf } from '../link/link.ts';
import type { Peer } from './peer.ts';

interface Viewer {
  sent: number;
  seen: number;
  /** Whether they were sent the latest View, and so can follow a delta. */
  inStep: boolean;
}

export interface Broadcast {
  add(peer: Peer): void;
  remove(peer: Peer): void;
  noteSeen(peer: Peer, views: number): void;
  publish(view: View): void;
  /** Sends the last View to any who missed it. The next one published starts a new stream. */
  finish(): void;
}

const hasRoom = ({ sent, seen }: Viewer): boolean => sent - seen < LAN_LIMITS.unseenViews;

export function createBroadcast(): Broadcast {
  const viewers = new Map<Peer, Viewer>();
  let encoder = createViewEncoder();
  let latest: View | null = null;
  let snapshot: string | null = null;

  function send(peer: Peer, viewer: Viewer, line: string): void {
    peer.write(line);
    viewer.sent++;
    viewer.inStep = true;
  }

  const snapshotOf = (view: View): string =>
    (snapshot ??= lineOf({ type: 'state_snapshot', view: encoder.snapshot(view) }));

  function catchUp(peer: Peer, viewer: Viewer): void {
    if (latest && !viewer.inStep) send(peer, viewer, snapshotOf(latest));
  }

  return {
    add(peer) {
      const viewer = { sent: 0, seen: 0, inStep: false };
      viewers.set(peer, viewer);
      catchUp(peer, viewer);
    },
    remove: (peer) => void viewers.delete(peer),
    noteSeen(peer, views) {
      const viewer = viewers.get(peer);
      if (!viewer || views <= viewer.seen || views > viewer.sent) return peer.dismiss('malformed');
      viewer.seen = views;
      catchUp(peer, viewer);
    },
    publish(view) {
      snapshot = null;
      const line = latest
        ? lineOf({ type: 'state_delta', view: encoder.delta(view) })
        : snapshotOf(view);
      latest = view;
      for (const [peer, viewer] of viewers) {
        if (hasRoom(viewer)) send(peer, viewer, viewer.inStep ? line : snapshotOf(view));
        else viewer.inStep = false;
      }
    },
    finish() {
      for (const [peer, viewer] of viewers) catchUp(peer, viewer);
      encoder = createViewEncoder();
      latest = null;
    },
  };
}

import { createJitterBuffer } from '@void-gladiator/network-lan';
import type { PlayerMovement, View } from '@void-gladiator/protocol';

/** After a stall, the events of older Views are not shown: what they belong to is long past. */
export const MAX_MERGED_VIEWS = 15;

/** A View, and the guest's own movement state that came with it. A spectator has none. */
export interface ReceivedView {
  view: View;
  movement: PlayerMovement | null;
}

/** Holds a guest's Views briefly, so that one is shown on each tick however unevenly they arrive. */
export interface ViewPlayout {
  add(received: ReceivedView): void;
  /**
   * Returns the View for this tick. If it catches up by skipping Views, it has their events too. If
   * the next View is late, it is the last one again, without its events.
   */
  take(): ReceivedView;
}

export function createViewPlayout(first: ReceivedView): ViewPlayout {
  const buffer = createJitterBuffer<ReceivedView[]>((older, newer) =>
    [...older, ...newer].slice(-MAX_MERGED_VIEWS),
  );
  let latest = first;
  return {
    add: (received) => buffer.add([received]),
    take() {
      const due = buffer.take() ?? [];
      latest = due.at(-1) ?? latest;
      const events = due.flatMap(({ view }) => view.events);
      return { ...latest, view: { ...latest.view, events } };
    },
  };
}

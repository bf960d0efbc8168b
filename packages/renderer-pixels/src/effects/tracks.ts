import type { GameEvent, View } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';

/** What one View cannot say about an actor or a pickup, and its animation needs. */
export interface Track extends Vec {
  firstTick: number;
  seenTick: number;
  movedTick: number;
  /** For a gladiator, the last tick of each kind of event. */
  eventTicks: Partial<Record<GameEvent['type'], number>>;
}

/** A shorter step in one tick is a push from a neighbour, and not walking. */
const MIN_STEP_UNITS = 0.04;

export function updateTracks(tracks: Map<number, Track>, view: View): void {
  const { tick } = view;
  for (const things of [view.players, view.enemies, view.allies ?? [], view.pickups]) {
    for (const { id, x, y } of things) {
      const track = tracks.get(id);
      if (!track) {
        tracks.set(id, {
          x,
          y,
          firstTick: tick,
          seenTick: tick,
          movedTick: -Infinity,
          eventTicks: {},
        });
        continue;
      }
      if (Math.abs(x - track.x) + Math.abs(y - track.y) >= MIN_STEP_UNITS) track.movedTick = tick;
      track.x = x;
      track.y = y;
      track.seenTick = tick;
    }
  }
  for (const [id, track] of tracks) if (track.seenTick !== tick) tracks.delete(id);
  for (const event of view.events) {
    const track = 'player' in event && tracks.get(view.players[event.player]?.id ?? -1);
    if (track) track.eventTicks[event.type] = tick;
  }
}

/** Returns how many ticks ago a gladiator had an event, or `Infinity` if they have had none. */
export const ticksSinceEvent = (
  { tracks, tick }: { tracks: ReadonlyMap<number, Track>; tick: number },
  id: number,
  type: GameEvent['type'],
): number => tick - (tracks.get(id)?.eventTicks[type] ?? -Infinity);

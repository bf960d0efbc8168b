// A mastered build can hit and kill dozens of enemies in a tick. If each had its sparks, they would
// hide the mastery's own shapes and multiply the bytes of a frame.
import type { GameEvent, View } from '@void-gladiator/protocol';
import { hasMastery } from '../masteries/has-mastery.ts';

/** How many events of each type get their effects in one tick. Other types are not limited. */
const MAX_PER_TICK: Partial<Record<GameEvent['type'], number>> = {
  fire: 1,
  hit: 2,
  spark: 1,
  spawn: 2,
  kill: 1,
  parry: 1,
  dash_through: 2,
  arc: 5,
};

/** Returns the events that get effects. The death of an elite or a boss always does. */
export function selectShownEvents(view: View): readonly GameEvent[] {
  if (!view.players.some(hasMastery)) return view.events;
  const counts = new Map<GameEvent['type'], number>();
  return view.events.filter((event) => {
    if (event.type === 'kill' && event.rank !== 'common') return true;
    const count = (counts.get(event.type) ?? 0) + 1;
    counts.set(event.type, count);
    return count <= (MAX_PER_TICK[event.type] ?? Infinity);
  });
}

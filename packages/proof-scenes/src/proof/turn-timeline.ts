// Spreads a turn's events over time. Effects can move a piece many cells in one turn, so its steps
// follow each other, and what happens in a cell waits for the piece to get there.
import type { ProofEvent } from '@void-gladiator/proof-core';
import { cellRegion, type BoardCell, type Waypoint } from '@void-gladiator/protocol';
import type { TileMovement } from '../board/board-view.ts';

export interface TurnTimeline {
  /** By piece id. */
  movements: ReadonlyMap<number, TileMovement>;
  /** The wait before each event shows, in the order of the events. */
  delaysTicks: readonly number[];
}

type Travel = Extract<ProofEvent, { type: 'moved' | 'teleported' }>;

const TICKS_PER_BEAT = 2;
/** A longer route is taken faster, so that what follows it ends within a board's longest animation. */
const MAX_ROUTE_TICKS = 10;

const isTravel = (event: ProofEvent): event is Travel =>
  event.type === 'moved' || event.type === 'teleported';

const cellsOf = (event: Exclude<ProofEvent, Travel>): BoardCell[] =>
  'cells' in event ? event.cells : [event.at];

/**
 * Gives each event a beat, which is the time of one step. A line of pushed pieces, whose events
 * come just before that of their pusher, moves in one beat, once all of them have arrived.
 */
function assignBeats(events: readonly ProofEvent[]): number[] {
  const beats = events.map(() => 0);
  const nextBeatById = new Map<number, number>();
  const arrivalByCell = new Map<string, number>();
  const arrivalAt = (cell: BoardCell): number => arrivalByCell.get(cellRegion(cell)) ?? 0;
  let line: { travel: Travel; index: number }[] = [];
  events.forEach((event, index) => {
    if (!isTravel(event)) return;
    line.push({ travel: event, index });
    if (event.type === 'moved' && event.pushed) return;
    const beat = Math.max(...line.map(({ travel }) => nextBeatById.get(travel.id) ?? 0));
    for (const { travel, index: each } of line) {
      beats[each] = beat;
      nextBeatById.set(travel.id, beat + 1);
      arrivalByCell.set(cellRegion(travel.to), Math.max(beat, arrivalAt(travel.to)));
    }
    line = [];
  });
  return events.map((event, index) =>
    isTravel(event) ? (beats[index] ?? 0) : Math.max(0, ...cellsOf(event).map(arrivalAt)),
  );
}

const isPlainStep = ([first, second]: readonly Waypoint[]): boolean =>
  !second && first?.startTicks === 0 && !first.isJump;

export function createTurnTimeline(events: readonly ProofEvent[]): TurnTimeline {
  const beats = assignBeats(events);
  const beatCount = beats.reduce((most, beat) => Math.max(most, beat + 1), 1);
  const beatTicks = Math.min(TICKS_PER_BEAT, MAX_ROUTE_TICKS / beatCount);
  const delaysTicks = beats.map((beat) => beat * beatTicks);
  const routes = new Map<number, { from: BoardCell; route: Waypoint[] }>();
  events.forEach((event, index) => {
    if (!isTravel(event)) return;
    const movement = routes.get(event.id) ?? { from: event.from, route: [] };
    const startTicks = delaysTicks[index] ?? 0;
    const isJump = event.type === 'teleported';
    movement.route.push({ ...event.to, startTicks, endTicks: startTicks + beatTicks, isJump });
    routes.set(event.id, movement);
  });
  const movements = new Map<number, TileMovement>();
  for (const [id, { from, route }] of routes)
    movements.set(id, isPlainStep(route) ? { from } : { from, route });
  return { movements, delaysTicks };
}

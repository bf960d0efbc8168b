// An event is stored as `[its type's place, x, y, ...its own fields]`. See stored-view.ts for how
// the format may grow.
import type { GameEvent } from '../view.ts';
import { amount, flag, key, list, loadList, MAX_CELLS, record, refuse } from './field.ts';
import type { Field, Fields, RecordField } from './field.ts';
import {
  distance,
  favour,
  heading,
  id,
  MAX_PLAYERS,
  name,
  position,
  rank,
  score,
} from './measures.ts';

type EventType = GameEvent['type'];
type Details<T extends EventType> = Omit<Extract<GameEvent, { type: T }>, 'type' | 'x' | 'y'>;

const player = amount(0, MAX_PLAYERS - 1);

/** The order of these keys is stored: a new event goes at the END. */
const DETAILS: { [T in EventType]: Fields<Details<T>> } = {
  fire: { player, facing: heading },
  dash: { player, facing: heading },
  parry: { player },
  special_ready: { player },
  special: { player, facing: heading },
  hurt: { player, source: id },
  fall: { player },
  pickup: { player, look: key },
  spawn: { look: key },
  hit: { enemy: id, look: key },
  kill: { look: key, rank, score },
  rage: { look: key },
  spark: {},
  impact: { radius: distance },
  arc: { toX: position, toY: position },
  favour: { level: favour, rose: flag },
  bonus: { label: name, score },
  revive: { player },
};

const TYPES = Object.keys(DETAILS) as EventType[];

const RECORDS = TYPES.map((type, place) => {
  const tag: Field<EventType> = { store: () => place, load: () => type };
  const fields = { type: tag, x: position, y: position, ...DETAILS[type] };
  return record(fields as Fields<GameEvent>);
});

const recordAt = (place: unknown): RecordField<GameEvent> =>
  (typeof place === 'number' && RECORDS[place]) || refuse('an event is unknown');

export const EVENTS = list<GameEvent>(
  {
    store: (event) => recordAt(TYPES.indexOf(event.type)).store(event),
    load: (cell) => recordAt(loadList(cell, MAX_CELLS)[0]).load(cell),
  },
  1024,
);

// The stored format of a View's events. Each is `[index of its type, x, y, ...its other fields]`.
// view-format.ts explains how to add a field.
import { MAX_PLAYERS } from '../max-players.ts';
import type { GameEvent } from '../view.ts';
import {
  fixedPointCodec,
  BOOLEAN_CODEC,
  LOOK_KEY_CODEC,
  listCodec,
  decodeList,
  MAX_RECORD_LENGTH,
  recordCodec,
  throwDamagedView,
} from './field-codecs.ts';
import type { FieldCodec, FieldCodecs, RecordCodec } from './field-codecs.ts';
import {
  DISTANCE_CODEC,
  FAVOUR_LEVEL_CODEC,
  HEADING_CODEC,
  ENTITY_ID_CODEC,
  SHORT_TEXT_CODEC,
  POSITION_CODEC,
  ENEMY_RANK_CODEC,
  SCORE_CODEC,
} from './common-fields.ts';

type EventType = GameEvent['type'];
type OwnFields<T extends EventType> = Omit<Extract<GameEvent, { type: T }>, 'type' | 'x' | 'y'>;

const PLAYER_INDEX = fixedPointCodec(0, MAX_PLAYERS - 1);

/** Each event's own fields. The order of these keys is stored, so a new event goes at the END. */
const EVENT_FIELDS: { [T in EventType]: FieldCodecs<OwnFields<T>> } = {
  fire: { player: PLAYER_INDEX, facing: HEADING_CODEC },
  dash: { player: PLAYER_INDEX, facing: HEADING_CODEC },
  parry: { player: PLAYER_INDEX },
  special_ready: { player: PLAYER_INDEX },
  special: { player: PLAYER_INDEX, facing: HEADING_CODEC },
  hurt: { player: PLAYER_INDEX, source: ENTITY_ID_CODEC },
  fall: { player: PLAYER_INDEX },
  pickup: { player: PLAYER_INDEX, look: LOOK_KEY_CODEC },
  spawn: { look: LOOK_KEY_CODEC },
  hit: { enemy: ENTITY_ID_CODEC, look: LOOK_KEY_CODEC },
  kill: { look: LOOK_KEY_CODEC, rank: ENEMY_RANK_CODEC, score: SCORE_CODEC },
  rage: { look: LOOK_KEY_CODEC },
  spark: {},
  impact: { radius: DISTANCE_CODEC },
  arc: { toX: POSITION_CODEC, toY: POSITION_CODEC },
  favour: { level: FAVOUR_LEVEL_CODEC, rose: BOOLEAN_CODEC },
  bonus: { label: SHORT_TEXT_CODEC, score: SCORE_CODEC },
  revive: { player: PLAYER_INDEX },
  dash_through: { player: PLAYER_INDEX },
  block: { player: PLAYER_INDEX },
};

const TYPES = Object.keys(EVENT_FIELDS) as EventType[];

const RECORDS = TYPES.map((type, index) => {
  const tag: FieldCodec<EventType> = { encode: () => index, decode: () => type };
  const fields = { type: tag, x: POSITION_CODEC, y: POSITION_CODEC, ...EVENT_FIELDS[type] };
  return recordCodec(fields as FieldCodecs<GameEvent>);
});

const recordAt = (index: unknown): RecordCodec<GameEvent> =>
  (typeof index === 'number' && RECORDS[index]) || throwDamagedView('an event is unknown');

export const EVENTS_CODEC = listCodec<GameEvent>(
  {
    encode: (event) => recordAt(TYPES.indexOf(event.type)).encode(event),
    decode: (encoded) => recordAt(decodeList(encoded, MAX_RECORD_LENGTH)[0]).decode(encoded),
  },
  1024,
);

// Compresses a stream of Views for replays and LAN games: one full snapshot, then a delta for each
// tick. Both are JSON arrays that hold the tick's events, then one entry for each other part of the
// View (top-level fields, HUD, players, enemies and so on). Each part is held as a table, with a
// row for each entity and a column for each field.
import type { View } from '../view.ts';
import { decodeTableDelta } from './decode-table-delta.ts';
import {
  decodeList,
  MAX_RECORD_LENGTH,
  throwDamagedView,
  type EncodedValue,
} from './field-codecs.ts';
import { EVENTS_CODEC } from './event-format.ts';
import {
  ALLY_LIST_CODEC,
  ENEMY_LIST_CODEC,
  HUD_CODEC,
  SPAWN_MARKER_LIST_CODEC,
  PICKUP_LIST_CODEC,
  PLAYER_LIST_CODEC,
  TOP_LEVEL_FIELDS_CODEC,
  SHOT_LIST_CODEC,
  ZONE_LIST_CODEC,
} from './view-format.ts';
import {
  createRow,
  encodeSnapshotRows,
  decodeSnapshotRows,
  type EntityTableLayout,
  type EncodedRow,
  type EntityTableCodec,
} from './entity-table.ts';
import { encodeTableDelta, type TableDelta } from './encode-table-delta.ts';

export type ViewSnapshot = EncodedValue[];
export type ViewDelta = EncodedValue[];

export interface ViewEncoder {
  /**
   * Encodes a whole View. The first call starts the stream. Later calls do not affect the stream,
   * and are for late joiners: `snapshot(view)` can be followed by the deltas after `delta(view)`.
   */
  snapshot(view: View): ViewSnapshot;
  /** Encodes the changes since the previous View in the stream. */
  delta(view: View): ViewDelta;
}

/** Decodes untrusted input. On invalid input, a method throws a RangeError and changes no state. */
export interface ViewDecoder {
  snapshot(snapshot: unknown): View;
  delta(delta: unknown): View;
}

type Tables = readonly (readonly EncodedRow[])[];

const bindTable = <T>(
  table: EntityTableCodec<T>,
  select: (view: View) => readonly T[],
): EntityTableLayout & { encodeRows(view: View): EncodedValue[][] } => ({
  ...table,
  encodeRows: (view) => table.encode(select(view)),
});

const TABLES = [
  bindTable(TOP_LEVEL_FIELDS_CODEC, (view) => [view]),
  bindTable(HUD_CODEC, (view) => [view.hud]),
  bindTable(PLAYER_LIST_CODEC, (view) => view.players),
  bindTable(ENEMY_LIST_CODEC, (view) => view.enemies),
  bindTable(SHOT_LIST_CODEC, (view) => view.shots),
  bindTable(ZONE_LIST_CODEC, (view) => view.zones),
  bindTable(PICKUP_LIST_CODEC, (view) => view.pickups),
  bindTable(SPAWN_MARKER_LIST_CODEC, (view) => view.markers),
  bindTable(ALLY_LIST_CODEC, (view) => view.allies ?? []),
];

/** Older streams end after this many tables. Those that follow are then empty. */
const REQUIRED_TABLES = 8;
const isOptional = (table: number): boolean => table >= REQUIRED_TABLES;

function decodeView(tables: Tables, events: unknown): View {
  const [
    topLevel = [],
    hud = [],
    players = [],
    enemies = [],
    shots = [],
    zones = [],
    pickups = [],
    markers = [],
    allies = [],
  ] = tables;
  return {
    ...(TOP_LEVEL_FIELDS_CODEC.decode(topLevel)[0] ?? throwDamagedView('its tick is missing')),
    hud: HUD_CODEC.decode(hud)[0] ?? throwDamagedView('its HUD is missing'),
    players: PLAYER_LIST_CODEC.decode(players),
    enemies: ENEMY_LIST_CODEC.decode(enemies),
    shots: SHOT_LIST_CODEC.decode(shots),
    zones: ZONE_LIST_CODEC.decode(zones),
    pickups: PICKUP_LIST_CODEC.decode(pickups),
    markers: SPAWN_MARKER_LIST_CODEC.decode(markers),
    ...(allies.length > 0 && { allies: ALLY_LIST_CODEC.decode(allies) }),
    events: EVENTS_CODEC.decode(events),
  };
}

const createTables = (view: View): Tables =>
  TABLES.map((table) => table.encodeRows(view).map((values) => createRow(table, values)));

const diffTables = (tables: Tables, view: View): TableDelta[] =>
  TABLES.map((table, i) => encodeTableDelta(table, tables[i] ?? [], table.encodeRows(view)));

/** Returns a View as a decoder would produce it: rounded, and clamped to the format's limits. */
export const quantizeView = (view: View): View =>
  decodeView(createTables(view), EVENTS_CODEC.encode(view.events));

export function createViewEncoder(): ViewEncoder {
  let tables: Tables | null = null;
  return {
    snapshot(view) {
      tables ??= createTables(view);
      const diffs = diffTables(tables, view);
      return [
        EVENTS_CODEC.encode(view.events),
        ...diffs.map(({ rows }) => encodeSnapshotRows(rows)),
      ];
    },
    delta(view) {
      if (!tables) throw new RangeError('A stream of Views starts with a snapshot.');
      const diffs = diffTables(tables, view);
      tables = diffs.map(({ rows }) => rows);
      return [EVENTS_CODEC.encode(view.events), ...diffs.map(({ delta }) => delta)];
    },
  };
}

export function createViewDecoder(): ViewDecoder {
  let tables: Tables | null = null;

  function accept(next: Tables, events: unknown): View {
    const view = decodeView(next, events);
    tables = next;
    return view;
  }

  return {
    snapshot(snapshot) {
      const [events, ...stored] = decodeList(snapshot, MAX_RECORD_LENGTH);
      return accept(
        TABLES.map((table, i) =>
          decodeSnapshotRows(table, stored[i] ?? (isOptional(i) ? [] : null)),
        ),
        events,
      );
    },
    delta(delta) {
      const before = tables ?? throwDamagedView('a delta came before any snapshot');
      const [events, ...deltas] = decodeList(delta, MAX_RECORD_LENGTH);
      return accept(
        TABLES.map((table, i) =>
          decodeTableDelta(table, before[i] ?? [], deltas[i] ?? (isOptional(i) ? 0 : null)),
        ),
        events,
      );
    },
  };
}

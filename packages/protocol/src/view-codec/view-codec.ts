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
  ENEMY_TABLE,
  HUD_TABLE,
  MARKER_TABLE,
  PICKUP_TABLE,
  PLAYER_TABLE,
  TOP_LEVEL_TABLE,
  SHOT_TABLE,
  ZONE_TABLE,
} from './view-format.ts';
import {
  createRow,
  encodeSnapshotRows,
  decodeSnapshotRows,
  type EntityTableLayout,
  type EncodedRow,
  type EntityTable,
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
  table: EntityTable<T>,
  select: (view: View) => readonly T[],
): EntityTableLayout & { encodeRows(view: View): EncodedValue[][] } => ({
  ...table,
  encodeRows: (view) => table.encode(select(view)),
});

const TABLES = [
  bindTable(TOP_LEVEL_TABLE, (view) => [view]),
  bindTable(HUD_TABLE, (view) => [view.hud]),
  bindTable(PLAYER_TABLE, (view) => view.players),
  bindTable(ENEMY_TABLE, (view) => view.enemies),
  bindTable(SHOT_TABLE, (view) => view.shots),
  bindTable(ZONE_TABLE, (view) => view.zones),
  bindTable(PICKUP_TABLE, (view) => view.pickups),
  bindTable(MARKER_TABLE, (view) => view.markers),
];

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
  ] = tables;
  return {
    ...(TOP_LEVEL_TABLE.decode(topLevel)[0] ?? throwDamagedView('its tick is missing')),
    hud: HUD_TABLE.decode(hud)[0] ?? throwDamagedView('its HUD is missing'),
    players: PLAYER_TABLE.decode(players),
    enemies: ENEMY_TABLE.decode(enemies),
    shots: SHOT_TABLE.decode(shots),
    zones: ZONE_TABLE.decode(zones),
    pickups: PICKUP_TABLE.decode(pickups),
    markers: MARKER_TABLE.decode(markers),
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
        TABLES.map((table, i) => decodeSnapshotRows(table, stored[i])),
        events,
      );
    },
    delta(delta) {
      const before = tables ?? throwDamagedView('a delta came before any snapshot');
      const [events, ...deltas] = decodeList(delta, MAX_RECORD_LENGTH);
      return accept(
        TABLES.map((table, i) => decodeTableDelta(table, before[i] ?? [], deltas[i])),
        events,
      );
    },
  };
}

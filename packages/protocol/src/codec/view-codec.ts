// A stream of Views: a snapshot, then a delta a tick. Both are JSON lists of the tick's events and
// then one entry for each table, in the order of `TABLES`.
import type { View } from '../view.ts';
import { applyEdit } from './apply-edit.ts';
import { loadList, MAX_CELLS, refuse, type Cell } from './field.ts';
import { EVENTS } from './stored-events.ts';
import { ENEMIES, HUD, MARKERS, PICKUPS, PLAYERS, SETTING, SHOTS, ZONES } from './stored-view.ts';
import { newRow, storeRows, takeRows, type Layout, type Row, type Table } from './table.ts';
import { writeEdit, type Edited } from './write-edit.ts';

export type Snapshot = Cell[];
export type Delta = Cell[];

export interface ViewEncoder {
  /**
   * The first call starts the stream. Later ones leave it as it is: whoever is given
   * `snapshot(view)` can follow the deltas that come after `delta(view)`.
   */
  snapshot(view: View): Snapshot;
  delta(view: View): Delta;
}

/** Both take untrusted input. They throw a RangeError on any fault, and then change nothing. */
export interface ViewDecoder {
  snapshot(snapshot: unknown): View;
  delta(delta: unknown): View;
}

type Tables = readonly (readonly Row[])[];

const part = <T>(
  table: Table<T>,
  pick: (view: View) => readonly T[],
): Layout & { cellsOf(view: View): Cell[][] } => ({
  ...table,
  cellsOf: (view) => table.store(pick(view)),
});

const TABLES = [
  part(SETTING, (view) => [view]),
  part(HUD, (view) => [view.hud]),
  part(PLAYERS, (view) => view.players),
  part(ENEMIES, (view) => view.enemies),
  part(SHOTS, (view) => view.shots),
  part(ZONES, (view) => view.zones),
  part(PICKUPS, (view) => view.pickups),
  part(MARKERS, (view) => view.markers),
];

function loadView(tables: Tables, events: unknown): View {
  const [
    setting = [],
    hud = [],
    players = [],
    enemies = [],
    shots = [],
    zones = [],
    pickups = [],
    markers = [],
  ] = tables;
  return {
    ...(SETTING.load(setting)[0] ?? refuse('its tick is missing')),
    hud: HUD.load(hud)[0] ?? refuse('its HUD is missing'),
    players: PLAYERS.load(players),
    enemies: ENEMIES.load(enemies),
    shots: SHOTS.load(shots),
    zones: ZONES.load(zones),
    pickups: PICKUPS.load(pickups),
    markers: MARKERS.load(markers),
    events: EVENTS.load(events),
  };
}

const freshTables = (view: View): Tables =>
  TABLES.map((table) => table.cellsOf(view).map((cells) => newRow(table, cells)));

const editTables = (tables: Tables, view: View): Edited[] =>
  TABLES.map((table, i) => writeEdit(table, tables[i] ?? [], table.cellsOf(view)));

/** The View as it comes out of a stream: rounded, and clipped to the format's limits. */
export const quantize = (view: View): View =>
  loadView(freshTables(view), EVENTS.store(view.events));

export function createViewEncoder(): ViewEncoder {
  let tables: Tables | null = null;
  return {
    snapshot(view) {
      tables ??= freshTables(view);
      const edited = editTables(tables, view);
      return [EVENTS.store(view.events), ...edited.map(({ rows }) => storeRows(rows))];
    },
    delta(view) {
      if (!tables) throw new RangeError('A stream of Views starts with a snapshot.');
      const edited = editTables(tables, view);
      tables = edited.map(({ rows }) => rows);
      return [EVENTS.store(view.events), ...edited.map(({ edit }) => edit)];
    },
  };
}

export function createViewDecoder(): ViewDecoder {
  let tables: Tables | null = null;

  function accept(next: Tables, events: unknown): View {
    const view = loadView(next, events);
    tables = next;
    return view;
  }

  return {
    snapshot(snapshot) {
      const [events, ...stored] = loadList(snapshot, MAX_CELLS);
      return accept(
        TABLES.map((table, i) => takeRows(table, stored[i])),
        events,
      );
    },
    delta(delta) {
      const before = tables ?? refuse('a delta came before any snapshot');
      const [events, ...edits] = loadList(delta, MAX_CELLS);
      return accept(
        TABLES.map((table, i) => applyEdit(table, before[i] ?? [], edits[i])),
        events,
      );
    },
  };
}

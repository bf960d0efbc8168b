import type { Block, MenuItem } from '@void-gladiator/protocol';
import { widthOf } from '../../canvas/safe-text.ts';
import type { Line, Room } from '../line.ts';
import { centredRow, itemLine, settingRow } from './menu.ts';

type Grid = Extract<Block, { type: 'grid' }>;
type Tabs = Extract<Block, { type: 'tabs' }>;

/** The width of an item that has a row to itself. */
const LONE_WIDTH = 32;
const POINTERS_WIDTH = 6;

/** All items that share rows have one width, so that they line up in columns. */
const cellWidth = (items: readonly MenuItem[]): number =>
  Math.max(0, ...items.map(({ label }) => widthOf(label))) + POINTERS_WIDTH;

const sharedWidth = ({ rows }: Grid): number =>
  cellWidth(rows.filter((row) => row.length > 1).flat());

const strip = (items: readonly MenuItem[], selectedId: string, cell: Room): Line =>
  items.flatMap((item) =>
    itemLine(item, selectedId, item.value === undefined ? centredRow : settingRow, cell),
  );

export const gridWidth = (grid: Grid): number =>
  Math.max(LONE_WIDTH, ...grid.rows.map((row) => row.length * sharedWidth(grid)));

export const gridLines = (grid: Grid, room: Room): Line[] =>
  grid.rows.map((row) =>
    strip(row, grid.selected, { ...room, width: row.length > 1 ? sharedWidth(grid) : LONE_WIDTH }),
  );

export const tabsLine = ({ items, selected }: Tabs, room: Room): Line =>
  strip(items, items[selected]?.id ?? '', { ...room, width: cellWidth(items) });

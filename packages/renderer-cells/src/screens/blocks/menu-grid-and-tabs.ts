import type { ScreenBlock, MenuItem } from '@void-gladiator/protocol';
import { textWidth } from '@void-gladiator/ui';
import { THEME } from '../../canvas/theme.ts';
import {
  centreLine,
  styledSpan,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';
import { layOutCentredItem, layOutMenuItem, layOutSettingItem } from './menu.ts';

type GridBlock = Extract<ScreenBlock, { type: 'grid' }>;
type TabsBlock = Extract<ScreenBlock, { type: 'tabs' }>;

/** The width of an item that is alone in its row. */
export const SINGLE_ITEM_WIDTH = 32;
const POINTERS_WIDTH = 6;

/** Items that share a row all get the same width, so that they line up in columns. */
const cellWidth = (items: readonly MenuItem[]): number =>
  Math.max(0, ...items.map(({ label }) => textWidth(label))) + POINTERS_WIDTH;

const sharedWidth = ({ rows }: GridBlock): number =>
  cellWidth(rows.filter((row) => row.length > 1).flat());

const layOutItemRow = (
  items: readonly MenuItem[],
  selectedId: string,
  cell: BlockLayoutContext,
): StyledLine =>
  items.flatMap((item) =>
    layOutMenuItem(
      item,
      selectedId,
      item.value === undefined ? layOutCentredItem : layOutSettingItem,
      cell,
    ),
  );

export const preferredMenuGridWidth = (grid: GridBlock): number =>
  Math.max(SINGLE_ITEM_WIDTH, ...grid.rows.map((row) => row.length * sharedWidth(grid)));

/** A narrow item is only as wide as its label and its pointers. */
const layOutNarrowItem = ({ id, label }: MenuItem, isSelected: boolean): StyledLine =>
  withHitRegion(
    [
      isSelected
        ? styledSpan(`►${label}◄`, { ...TONE_STYLES.strong, bg: THEME.highlight })
        : styledSpan(` ${label} `, TONE_STYLES.plain),
    ],
    id,
  );

/** A row that is too wide for the space has narrow items, still in columns. */
export const layOutMenuGrid = (grid: GridBlock, space: BlockLayoutContext): StyledLine[] =>
  grid.rows.map((row) => {
    const width = row.length > 1 ? sharedWidth(grid) : SINGLE_ITEM_WIDTH;
    if (row.length * width <= space.width)
      return layOutItemRow(row, grid.selected, { ...space, width });
    const narrowWidth = Math.floor(space.width / row.length);
    return row.flatMap((item) =>
      centreLine(layOutNarrowItem(item, item.id === grid.selected), narrowWidth),
    );
  });

const layOutNarrowTabs = ({ items, selected }: TabsBlock): StyledLine =>
  items.flatMap((item, index) => layOutNarrowItem(item, index === selected));

export function layOutTabs(tabs: TabsBlock, space: BlockLayoutContext): StyledLine {
  const { items, selected } = tabs;
  const width = cellWidth(items);
  return width * items.length > space.width
    ? layOutNarrowTabs(tabs)
    : layOutItemRow(items, items[selected]?.id ?? '', { ...space, width });
}

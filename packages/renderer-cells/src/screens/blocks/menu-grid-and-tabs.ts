import type { ScreenBlock, MenuItem } from '@void-gladiator/protocol';
import { textWidth } from '@void-gladiator/ui';
import { THEME } from '../../canvas/theme.ts';
import {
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

export const layOutMenuGrid = (grid: GridBlock, space: BlockLayoutContext): StyledLine[] =>
  grid.rows.map((row) =>
    layOutItemRow(row, grid.selected, {
      ...space,
      width: row.length > 1 ? sharedWidth(grid) : SINGLE_ITEM_WIDTH,
    }),
  );

/** Each tab is only as wide as its label and its pointers. */
const layOutNarrowTabs = ({ items, selected }: TabsBlock): StyledLine =>
  items.flatMap(({ id, label }, index) => {
    const tab =
      index === selected
        ? styledSpan(`►${label}◄`, { ...TONE_STYLES.strong, bg: THEME.highlight })
        : styledSpan(` ${label} `, TONE_STYLES.plain);
    return withHitRegion([tab], id);
  });

export function layOutTabs(tabs: TabsBlock, space: BlockLayoutContext): StyledLine {
  const { items, selected } = tabs;
  const width = cellWidth(items);
  return width * items.length > space.width
    ? layOutNarrowTabs(tabs)
    : layOutItemRow(items, items[selected]?.id ?? '', { ...space, width });
}

import { decreaseRegion, type Block, type MenuItem } from '@void-gladiator/protocol';
import { fillKeys, shorten, widthOf } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import {
  backed,
  centred,
  inRegion,
  lineWidth,
  span,
  spread,
  type Line,
  type Room,
} from '../line.ts';
import { paged } from '../paged.ts';
import { TONES } from '../tones.ts';

type Menu = Extract<Block, { type: 'menu' }>;

const MIN_WIDTH = 24;
/** A pointer with a blank on each side of it. */
const POINTER_WIDTH = 3;
const VALUE_GAP = 3;

const RESTING = { label: TONES.plain, value: TONES.accent, pointers: '  ', arrows: '  ' };
const SELECTED = { label: TONES.strong, value: TONES.strong, pointers: '►◄', arrows: '‹›' };
type Look = typeof RESTING;
type RowOf = (item: MenuItem, look: Look, room: Room) => Line;

const pointer = (glyph: string): Line => [span(` ${glyph} `, TONES.accent)];

export function menuWidth({ items }: Menu, { keys }: Room): number {
  const widths = items.map(({ label, value }) => {
    const valueWidth = value === undefined ? 0 : VALUE_GAP + 2 + widthOf(fillKeys(value, keys));
    return widthOf(fillKeys(label, keys)) + valueWidth + 2 * POINTER_WIDTH;
  });
  return Math.max(MIN_WIDTH, ...widths);
}

export function centredRow({ label }: MenuItem, look: Look, { keys, width }: Room): Line {
  const inner = width - 2 * POINTER_WIDTH;
  return [
    ...pointer(look.pointers.charAt(0)),
    ...centred([span(shorten(fillKeys(label, keys), inner), look.label)], inner),
    ...pointer(look.pointers.charAt(1)),
  ];
}

export function settingRow(
  { id, label, value }: MenuItem,
  look: Look,
  { keys, width }: Room,
): Line {
  const name = shorten(fillKeys(label, keys), width - 3 * POINTER_WIDTH - 1);
  const left = [...pointer(look.pointers.charAt(0)), span(name, look.label)];
  if (value === undefined) return spread(left, [], width);
  const shown = shorten(fillKeys(value, keys), width - lineWidth(left) - 2 * POINTER_WIDTH);
  const right = [
    ...inRegion(pointer(look.arrows.charAt(0)), look === SELECTED ? decreaseRegion(id) : id),
    span(shown, look.value),
    ...pointer(look.arrows.charAt(1)),
  ];
  return spread(left, right, width);
}

/** One item in the room's whole width, as a hit region. */
export function itemLine(item: MenuItem, selectedId: string, rowOf: RowOf, room: Room): Line {
  const line =
    item.id === selectedId
      ? backed(rowOf(item, SELECTED, room), THEME.highlight)
      : rowOf(item, RESTING, room);
  return inRegion(line, item.id);
}

export function menuLines(menu: Menu, room: Room): Line[] {
  const { items, selected } = menu;
  const column = { ...room, width: Math.min(room.width, menuWidth(menu, room)) };
  const rowOf = items.some(({ value }) => value !== undefined) ? settingRow : centredRow;
  const rows = items.map((item) => ({
    id: item.id,
    line: itemLine(item, items[selected]?.id ?? '', rowOf, column),
  }));
  return paged(rows, selected, room.height);
}

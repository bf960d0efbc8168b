import type { Block, MenuItem } from '@void-gladiator/protocol';
import { fillKeys, shorten, widthOf } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import {
  backed,
  blankLines,
  centred,
  inRegion,
  lineWidth,
  span,
  spread,
  type Line,
  type Room,
} from '../line.ts';
import { TONES } from '../tones.ts';

type Menu = Extract<Block, { type: 'menu' }>;

const LEAST_WIDTH = 24;
/** A pointer with a blank on each side of it. */
const POINTER_WIDTH = 3;
const VALUE_GAP = 3;
/** The rows that say how many items lie above and below. */
const SCROLL_ROWS = 2;
const LEAST_PAGE = 3;

const RESTING = { label: TONES.plain, value: TONES.accent, pointers: '  ', arrows: '  ' };
const SELECTED = { label: TONES.strong, value: TONES.strong, pointers: '►◄', arrows: '‹›' };
type Look = typeof RESTING;

const pointer = (glyph: string): Line => [span(` ${glyph} `, TONES.accent)];

export function menuWidth({ items }: Menu, { keys }: Room): number {
  const widths = items.map(({ label, value }) => {
    const valueWidth = value === undefined ? 0 : VALUE_GAP + 2 + widthOf(fillKeys(value, keys));
    return widthOf(fillKeys(label, keys)) + valueWidth + 2 * POINTER_WIDTH;
  });
  return Math.max(LEAST_WIDTH, ...widths);
}

function centredRow({ label }: MenuItem, look: Look, { keys, width }: Room): Line {
  const inner = width - 2 * POINTER_WIDTH;
  return [
    ...pointer(look.pointers.charAt(0)),
    ...centred([span(shorten(fillKeys(label, keys), inner), look.label)], inner),
    ...pointer(look.pointers.charAt(1)),
  ];
}

function settingRow({ label, value }: MenuItem, look: Look, { keys, width }: Room): Line {
  const name = shorten(fillKeys(label, keys), width - 3 * POINTER_WIDTH - 1);
  const left = [...pointer(look.pointers.charAt(0)), span(name, look.label)];
  if (value === undefined) return spread(left, [], width);
  const shown = shorten(fillKeys(value, keys), width - lineWidth(left) - 2 * POINTER_WIDTH);
  const right = [
    ...pointer(look.arrows.charAt(0)),
    span(shown, look.value),
    ...pointer(look.arrows.charAt(1)),
  ];
  return spread(left, right, width);
}

const moreLine = (arrow: string, count: number): Line =>
  count > 0 ? [span(`${arrow} ${count} more`, TONES.dim)] : [];

/** By whole pages, so that items stay still under a pointer that selects as it passes. */
function pageOf(rows: readonly Line[], selected: number, height: number): Line[] {
  const size = Math.max(LEAST_PAGE, height - SCROLL_ROWS);
  const first = Math.floor(Math.max(0, selected) / size) * size;
  const page = rows.slice(first, first + size);
  return [
    moreLine('▲', first),
    ...page,
    ...blankLines(size - page.length),
    moreLine('▼', rows.length - first - size),
  ];
}

export function menuLines(menu: Menu, room: Room): Line[] {
  const column = { ...room, width: Math.min(room.width, menuWidth(menu, room)) };
  const rowOf = menu.items.some(({ value }) => value !== undefined) ? settingRow : centredRow;
  const rows = menu.items.map((item, index) =>
    inRegion(
      index === menu.selected
        ? backed(rowOf(item, SELECTED, column), THEME.highlight)
        : rowOf(item, RESTING, column),
      item.id,
    ),
  );
  const fits = rows.length <= Math.max(room.height, LEAST_PAGE + SCROLL_ROWS);
  return fits ? rows : pageOf(rows, menu.selected, room.height);
}

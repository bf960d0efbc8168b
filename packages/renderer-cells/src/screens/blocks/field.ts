import type { Block } from '@void-gladiator/protocol';
import { THEME } from '../../canvas/theme.ts';
import { backed, inRegion, padded, span, type Line, type Room } from '../line.ts';
import { TONES } from '../tones.ts';

type Field = Extract<Block, { type: 'field' }>;

export const FIELD_WIDTH = 48;
const LABEL_WIDTH = 12;
const BRACKETS_WIDTH = 2;

/** The cells that show. A long text scrolls to its cursor, and an ellipsis marks each cut end. */
function windowOn(text: string, cursor: number, width: number): { cells: string[]; at: number } {
  const all = [...text, ' '];
  const first = Math.max(0, Math.min(cursor + 2, all.length) - width);
  const cells = all.slice(first, first + width);
  if (first > 0) cells[0] = '…';
  if (first + width < all.length - 1) cells[width - 1] = '…';
  return { cells, at: cursor - first };
}

function boxOf({ text, cursor }: Field, width: number): Line {
  const { cells, at } = windowOn(text, cursor ?? 0, width);
  if (cursor === null) return padded([span(cells.join(''), TONES.plain)], width);
  const typed = [
    span(cells.slice(0, at).join(''), TONES.strong),
    span(cells[at] ?? ' ', { ...TONES.strong, reverse: true }),
    span(cells.slice(at + 1).join(''), TONES.strong),
  ];
  return backed(padded(typed, width), THEME.faint);
}

export function fieldLine(field: Field, room: Room): Line {
  const width = Math.min(room.width, FIELD_WIDTH) - LABEL_WIDTH - BRACKETS_WIDTH;
  const label =
    field.cursor === null
      ? [span(`  ${field.label}`, TONES.plain)]
      : [span('► ', TONES.accent), span(field.label, TONES.strong)];
  const box = [span('[', TONES.dim), ...boxOf(field, width), span(']', TONES.dim)];
  return inRegion([...padded(label, LABEL_WIDTH), ...box], field.id);
}

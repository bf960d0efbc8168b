import type { ScreenBlock } from '@void-gladiator/protocol';
import { THEME } from '../../canvas/theme.ts';
import {
  padLine,
  styledSpan,
  withBackground,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type FieldBlock = Extract<ScreenBlock, { type: 'field' }>;

export const TEXT_FIELD_WIDTH = 48;
const LABEL_WIDTH = 12;
const BRACKETS_WIDTH = 2;

/**
 * Returns the visible characters and the cursor's index among them. Long text scrolls to show the
 * cursor, and an ellipsis marks each cut end.
 */
function visibleText(text: string, cursor: number, width: number): { cells: string[]; at: number } {
  const all = [...text, ' '];
  const first = Math.max(0, Math.min(cursor + 2, all.length) - width);
  const cells = all.slice(first, first + width);
  if (first > 0) cells[0] = '…';
  if (first + width < all.length - 1) cells[width - 1] = '…';
  return { cells, at: cursor - first };
}

function inputBox({ text, cursor }: FieldBlock, width: number): StyledLine {
  const { cells, at } = visibleText(text, cursor ?? 0, width);
  if (cursor === null) return padLine([styledSpan(cells.join(''), TONE_STYLES.plain)], width);
  const typed = [
    styledSpan(cells.slice(0, at).join(''), TONE_STYLES.strong),
    styledSpan(cells[at] ?? ' ', { ...TONE_STYLES.strong, reverse: true }),
    styledSpan(cells.slice(at + 1).join(''), TONE_STYLES.strong),
  ];
  return withBackground(padLine(typed, width), THEME.faint);
}

export function layOutTextField(field: FieldBlock, space: BlockLayoutContext): StyledLine {
  const width = Math.min(space.width, TEXT_FIELD_WIDTH) - LABEL_WIDTH - BRACKETS_WIDTH;
  const label =
    field.cursor === null
      ? [styledSpan(`  ${field.label}`, TONE_STYLES.plain)]
      : [styledSpan('► ', TONE_STYLES.accent), styledSpan(field.label, TONE_STYLES.strong)];
  const box = [
    styledSpan('[', TONE_STYLES.dim),
    ...inputBox(field, width),
    styledSpan(']', TONE_STYLES.dim),
  ];
  return withHitRegion([...padLine(label, LABEL_WIDTH), ...box], field.id);
}

import type { ScreenBlock } from '@void-gladiator/protocol';
import {
  joinClusters,
  textWidth,
  toClusters,
  truncateText,
  truncateTextStart,
} from '@void-gladiator/ui';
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
/** Only this many characters on each side of the cursor are laid out, however long the text is. */
const NEAR_CURSOR = 1024;

/**
 * Returns the visible text before the cursor, under it and after it. Long text scrolls to show the
 * cursor, and an ellipsis marks each cut end.
 */
function visibleText(text: string, cursor: number, width: number): [string, string, string] {
  const [current, ...rest] = toClusters(text.slice(cursor, cursor + NEAR_CURSOR));
  const room = width - (current?.width ?? 1);
  const before = truncateTextStart(
    text.slice(Math.max(0, cursor - NEAR_CURSOR), cursor),
    current ? room - 1 : room,
  );
  return [before, current?.text ?? ' ', truncateText(joinClusters(rest), room - textWidth(before))];
}

function inputBox({ text, cursor }: FieldBlock, width: number): StyledLine {
  const [before, current, after] = visibleText(text, cursor ?? 0, width);
  if (cursor === null) return padLine([styledSpan(current + after, TONE_STYLES.plain)], width);
  const typed = [
    styledSpan(before, TONE_STYLES.strong),
    styledSpan(current, { ...TONE_STYLES.strong, reverse: true }),
    styledSpan(after, TONE_STYLES.strong),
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

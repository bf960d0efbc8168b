import type { BlockOf } from '@void-gladiator/protocol';
import { truncateText } from '@void-gladiator/ui';
import { styledSpan, type BlockLayoutContext, type StyledLine } from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

export const PROGRESS_WIDTH = 56;
const PERCENT_WIDTH = ' 100%'.length;

export function layOutProgress(
  { label, share }: BlockOf<'progress'>,
  { width }: BlockLayoutContext,
): StyledLine[] {
  const barWidth = width - PERCENT_WIDTH;
  const filled = Math.floor(share * barWidth);
  return [
    [styledSpan(truncateText(label, width), TONE_STYLES.plain)],
    [],
    [
      styledSpan('█'.repeat(filled), TONE_STYLES.gold),
      styledSpan('░'.repeat(barWidth - filled), TONE_STYLES.dim),
      styledSpan(`${Math.floor(share * 100)}%`.padStart(PERCENT_WIDTH), TONE_STYLES.strong),
    ],
  ];
}

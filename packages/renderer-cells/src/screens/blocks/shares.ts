import type { ScreenBlock } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { THEME } from '../../canvas/theme.ts';
import { findIcon, layOutSpan } from '../rich-text.ts';
import {
  justifyLine,
  maxLineWidth,
  padLine,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type SharesBlock = Extract<ScreenBlock, { type: 'shares' }>;
type Share = SharesBlock['shares'][number];

const MAX_BARS = 10;
const MIN_BAR_WIDTH = 8;
const PERCENT_WIDTH = 5;

const sumOf = (shares: readonly Share[]): number =>
  shares.reduce((sum, { value }) => sum + value, 0);

function mergeSmallest(shares: readonly Share[], count: number): readonly Share[] {
  if (shares.length <= count) return shares;
  const rest = shares.slice(count - 1);
  return [
    ...shares.slice(0, count - 1),
    { label: { text: `  ${rest.length} others`, tone: 'dim' }, value: sumOf(rest) },
  ];
}

export function layOutShares(
  { label, shares }: SharesBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  const shown = mergeSmallest(shares, clamp(space.height - 1, 2, MAX_BARS));
  const labelSpace = { ...space, width: space.width - MIN_BAR_WIDTH - PERCENT_WIDTH - 1 };
  const labels = shown.map((share) => layOutSpan(share.label, labelSpace));
  const labelWidth = maxLineWidth(labels) + 1;
  const barWidth = space.width - labelWidth - PERCENT_WIDTH;
  const largest = Math.max(...shown.map(({ value }) => value));
  const bars = shown.map(({ label: { icon, tone }, value }, row) => {
    const color = findIcon(icon, space)?.color ?? (tone === 'dim' ? THEME.frame : THEME.plain);
    const bar = styledSpan('■'.repeat(Math.ceil((value / largest) * barWidth)), { fg: color });
    const percent = Math.round((100 * value) / sumOf(shares));
    return justifyLine(
      [...padLine(labels[row] ?? [], labelWidth), bar],
      [styledSpan(percent === 0 ? '<1%' : `${percent}%`, TONE_STYLES.strong)],
      space.width,
    );
  });
  return [padLine([styledSpan(label, TONE_STYLES.dim)], space.width), ...bars];
}

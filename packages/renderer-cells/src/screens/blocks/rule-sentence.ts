import type { ScreenBlock } from '@void-gladiator/protocol';
import { textWidth } from '@void-gladiator/ui';
import { THEME } from '../../canvas/theme.ts';
import { blankSpan, styledSpan, type BlockLayoutContext, type StyledLine } from '../styled-line.ts';

type SentenceBlock = Extract<ScreenBlock, { type: 'sentence' }>;

const TILE_ROWS = 3;

/**
 * Lays out a Proofs rule as a row of word tiles. With fewer than three rows free, the tiles have no
 * top or bottom edge, and with none they are left out.
 */
export function layOutRuleSentence(
  { words }: SentenceBlock,
  { ascii, colors, height }: BlockLayoutContext,
): StyledLine[] {
  const tiles = words.map(({ text, color }) => ({ label: `  ${text}  `, color }));
  const edge = (glyph: string): StyledLine =>
    tiles.flatMap(({ label, color }) => [
      styledSpan(glyph.repeat(textWidth(label)), { fg: color }),
      blankSpan(1),
    ]);
  const middle = tiles.flatMap(({ label, color }) => [
    styledSpan(label, { fg: THEME.void, bg: color, bold: colors !== '16' }),
    blankSpan(1),
  ]);
  if (height <= 0) return [];
  if (height < TILE_ROWS) return [middle];
  return ascii ? [[], middle, []] : [edge('▄'), middle, edge('▀')];
}

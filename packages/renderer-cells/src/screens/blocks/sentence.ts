import type { Block } from '@void-gladiator/protocol';
import { widthOf } from '../../canvas/safe-text.ts';
import { THEME } from '../../canvas/theme.ts';
import { blank, span, type Line, type Room } from '../line.ts';

type Sentence = Extract<Block, { type: 'sentence' }>;

const TILE_ROWS = 3;

/** Short of rows, the tiles lose their edges. */
export function sentenceLines({ words }: Sentence, { ascii, colors, height }: Room): Line[] {
  const tiles = words.map(({ text, color }) => ({ label: `  ${text}  `, color }));
  const edge = (glyph: string): Line =>
    tiles.flatMap(({ label, color }) => [
      span(glyph.repeat(widthOf(label)), { fg: color }),
      blank(1),
    ]);
  const middle = tiles.flatMap(({ label, color }) => [
    span(label, { fg: THEME.void, bg: color, bold: colors !== '16' }),
    blank(1),
  ]);
  if (height < TILE_ROWS) return [middle];
  return ascii ? [[], middle, []] : [edge('▄'), middle, edge('▀')];
}

import type { BlockOf, TextByGlyphs } from '@void-gladiator/protocol';
import { textWidth } from '@void-gladiator/ui';
import { THEME } from '../../canvas/theme.ts';
import { wrapParagraph } from '../rich-text.ts';
import {
  blankSpan,
  padLine,
  withBackground,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';
import { wrapStyledText } from '../word-wrap.ts';
import { replaceEmojiShapes } from './emoji-shapes.ts';

const WIDTH = { min: 64, max: 110 };
/** On each side of the text. */
const PADDING = 1;

/** A dot would be a dash in ASCII, and look like one more mark. */
const LEGEND_GAP = '    ';

const pickText = (text: TextByGlyphs, { ascii }: BlockLayoutContext): string =>
  ascii ? text.ascii : text.unicode;

export function preferredPasteableWidth(
  { text }: BlockOf<'pasteable'>,
  space: BlockLayoutContext,
): number {
  const widths = pickText(text, space).split('\n').map(textWidth);
  return Math.min(WIDTH.max, Math.max(WIDTH.min, ...widths) + 2 * PADDING);
}

/** The text on a dark ground, and under it the legend and the status. The blank rows go if they must. */
export function layOutPasteable(
  { text, legend, status }: BlockOf<'pasteable'>,
  space: BlockLayoutContext,
): StyledLine[] {
  const { width, height } = space;
  const lines = pickText(text, space)
    .split('\n')
    .flatMap((line) => wrapStyledText(line, TONE_STYLES.plain, width - 2 * PADDING));
  const legendText = legend.map((item) => pickText(item, space)).join(LEGEND_GAP);
  const legendLines = wrapStyledText(legendText, TONE_STYLES.dim, width);
  const statusLines = status.flatMap((span) => wrapParagraph([span], space));

  const stack = (gap: StyledLine[]): StyledLine[] => [
    ...[...gap, ...lines, ...gap].map((line) =>
      withBackground(padLine([blankSpan(PADDING), ...line], width), THEME.void),
    ),
    ...gap,
    ...legendLines,
    ...gap,
    ...statusLines,
  ];
  const spaced = stack([[]]);
  const fitted = spaced.length <= height ? spaced : stack([]);
  return space.colors === 'none' ? fitted : fitted.map(replaceEmojiShapes);
}

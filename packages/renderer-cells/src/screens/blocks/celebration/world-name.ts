// A world's name, as large as it fits.
import type { Rgb, SpriteRows } from '@void-gladiator/protocol';
import { mixColors, type Picture } from '@void-gladiator/renderer-pixels';
import { truncateText } from '@void-gladiator/ui';
import { THEME } from '../../../canvas/theme.ts';
import { doubleSmoothly, layOutPicture } from '../../pictures/picture.ts';
import { maxLineWidth, type BlockLayoutContext, type StyledLine } from '../../styled-line.ts';
import { wrapText } from '../../word-wrap.ts';
import { spellInBlockLetters } from '../headline-letters.ts';
import { paintLetters, type Gradient } from '../headline.ts';
import { layOutRuleSentence } from '../rule-sentence.ts';

const TILE_PADDING_COLUMNS = 6;
const MAX_LINE_LETTERS = 11;
const MAX_LINES = 2;

const gradientOf = (color: Rgb): Gradient => [mixColors(color, THEME.strong, 0.65), color];

/** The name's lines in block letters, or `null` if it is too long or has anything but A to Z. */
function spellLines(title: string): SpriteRows[] | null {
  if (!/^[a-z]+( [a-z]+)*$/i.test(title)) return null;
  const lines = wrapText(title, MAX_LINE_LETTERS);
  const fits = lines.length <= MAX_LINES && lines.join(' ') === title;
  return fits ? lines.map(spellInBlockLetters) : null;
}

/** A picture for each line of the name, or `null` if it cannot be spelled in block letters. */
export const paintWorldName = (title: string, color: Rgb): Picture[] | null =>
  spellLines(title)?.map((pixels) =>
    paintLetters(doubleSmoothly(pixels), gradientOf(color), 'truecolor'),
  ) ?? null;

/** Uses block letters if it can, and otherwise a word tile. */
export function layOutWorldName(
  title: string,
  color: Rgb,
  space: BlockLayoutContext,
): StyledLine[] {
  const lines = space.ascii ? null : spellLines(title);
  const sizes = lines ? [...(space.isLarge ? [lines.map(doubleSmoothly)] : []), lines] : [];
  const text = truncateText(title.toUpperCase(), space.width - TILE_PADDING_COLUMNS);
  return (
    sizes
      .map((size) =>
        size.flatMap((pixels) =>
          layOutPicture(paintLetters(pixels, gradientOf(color), space.colors), space),
        ),
      )
      .find((rows) => rows.length <= space.height && maxLineWidth(rows) <= space.width) ??
    layOutRuleSentence({ type: 'sentence', words: [{ text, color }] }, space)
  );
}

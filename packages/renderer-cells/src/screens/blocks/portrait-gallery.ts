import type { ActorLook, ScreenBlock, GalleryPortrait } from '@void-gladiator/protocol';
import { THEME } from '../../canvas/theme.ts';
import {
  blankLines,
  centreLine,
  maxLineWidth,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';
import { wrapStyledText } from '../word-wrap.ts';
import { layOutMenu } from './menu.ts';

type GalleryBlock = Extract<ScreenBlock, { type: 'gallery' }>;

const CAPTION_MARGIN = 6;
/** Every sprite is padded to this height, so that the caption does not move between portraits. */
const SPRITE_ROWS = 9;

const spriteLines = (look: ActorLook, { ascii, spriteSize }: BlockLayoutContext): StyledLine[] =>
  look[spriteSize][ascii ? 'ascii' : 'unicode'].map((row) =>
    Array.from(row, (glyph) =>
      styledSpan(glyph, { fg: look.core.includes(glyph) ? THEME.strong : look.color, bold: true }),
    ),
  );

function portraitLines(
  { look, name, text }: GalleryPortrait,
  space: BlockLayoutContext,
): StyledLine[] {
  const sprite = look ? spriteLines(look, space) : [[styledSpan('?', TONE_STYLES.dim)]];
  return [
    ...blankLines(Math.max(0, SPRITE_ROWS - sprite.length)),
    ...sprite,
    [],
    [styledSpan(name, TONE_STYLES.strong)],
    ...wrapStyledText(text, TONE_STYLES.plain, space.width - CAPTION_MARGIN),
  ];
}

/** Lays out a menu with the selected item's sprite and caption beside it. */
export function layOutPortraitGallery(
  { items, selected, portrait }: GalleryBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  const list = layOutMenu({ type: 'menu', items, selected }, space);
  const listWidth = maxLineWidth(list);
  const width = space.width - listWidth;
  const picture = portraitLines(portrait, { ...space, width });
  return Array.from({ length: Math.max(list.length, picture.length) }, (_, row) => [
    ...centreLine(list[row] ?? [], listWidth),
    ...centreLine(picture[row] ?? [], width),
  ]);
}

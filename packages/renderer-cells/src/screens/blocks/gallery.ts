import type { ActorLook, GalleryItem, ScreenBlock } from '@void-gladiator/protocol';
import { truncateText } from '@void-gladiator/ui';
import { THEME } from '../../canvas/theme.ts';
import { paginateRows } from '../paginate.ts';
import { layOutSpan, wrapParagraphs } from '../rich-text.ts';
import { selectableRow } from '../selectable-row.ts';
import {
  blankSpan,
  centreLine,
  joinColumns,
  justifyLine,
  lineWidth,
  padLine,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';

type GalleryBlock = Extract<ScreenBlock, { type: 'gallery' }>;

const NAME_WIDTH = 28;
const DESCRIPTION_WIDTH = 46;
const MIN_SUMMARY_WIDTH = 24;
const DIVIDER_WIDTH = 2;
const POINTER_WIDTH = 2;

function itemRow(item: GalleryItem, isSelected: boolean, space: BlockLayoutContext): StyledLine {
  const nameWidth = space.width < NAME_WIDTH + MIN_SUMMARY_WIDTH ? space.width : NAME_WIDTH;
  const badge = [...(item.badge ? layOutSpan(item.badge, space) : []), blankSpan(1)];
  const label = layOutSpan(isSelected ? { ...item.label, tone: 'strong' } : item.label, {
    ...space,
    width: nameWidth - POINTER_WIDTH - lineWidth(badge),
  });
  const pointer = styledSpan(isSelected ? '► ' : '  ', TONE_STYLES.accent);
  const summary = truncateText(` ${item.summary}`, space.width - nameWidth - 1);
  const line = padLine(
    [
      ...justifyLine([pointer, ...label], badge, nameWidth),
      styledSpan(summary, TONE_STYLES[isSelected ? 'plain' : 'dim']),
    ],
    space.width,
  );
  return selectableRow(line, item.id, isSelected);
}

const spriteLines = (
  look: ActorLook,
  size: 'small' | 'large',
  { ascii, width }: BlockLayoutContext,
): StyledLine[] =>
  look[size][ascii ? 'ascii' : 'unicode'].map((row) =>
    centreLine(
      Array.from(row, (glyph) =>
        styledSpan(glyph, {
          fg: look.core.includes(glyph) ? (look.markColor ?? THEME.strong) : look.color,
          bold: true,
        }),
      ),
      width,
    ),
  );

/** The sprite is the one that the arena uses in this window. Blank rows go if there is no room. */
function descriptionLines(
  { look, description }: GalleryItem,
  space: BlockLayoutContext,
): StyledLine[] {
  const sprite = look ? [...spriteLines(look, space.spriteSize, space), []] : [];
  const lines = [...sprite, ...wrapParagraphs(description, space)];
  return lines.length <= space.height ? lines : lines.filter((line) => lineWidth(line) > 0);
}

/** Lays out a list, with the selected item's sprite and description beside it. */
export function layOutGallery(
  { items, selected }: GalleryBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  const spare = space.width - DIVIDER_WIDTH - DESCRIPTION_WIDTH;
  const listWidth = spare < NAME_WIDTH + MIN_SUMMARY_WIDTH ? NAME_WIDTH : spare;
  const width = space.width - DIVIDER_WIDTH - listWidth;
  const rows = items.map((item, index) => ({
    id: item.id,
    line: itemRow(item, index === selected, { ...space, width: listWidth }),
  }));
  const list = paginateRows(rows, selected, space.height).map((line) =>
    centreLine(line, listWidth),
  );
  const divider = Array.from({ length: space.height }, () => [
    styledSpan('│', { fg: THEME.faint }),
  ]);
  const item = items[selected];
  return joinColumns([
    { lines: list, width: listWidth },
    { lines: divider, width: DIVIDER_WIDTH },
    { lines: item ? descriptionLines(item, { ...space, width }) : [], width },
  ]);
}

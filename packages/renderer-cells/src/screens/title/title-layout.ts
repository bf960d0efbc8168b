// The title: the logo, and under it the menu with the chosen gladiator on both sides.
import type { GladiatorShowcase, ScreenBlock, WeaponShowcase } from '@void-gladiator/protocol';
import { clamp } from '@void-gladiator/shared';
import { layOutBlocks } from '../block-layout.ts';
import { layOutLogo } from '../blocks/logo.ts';
import { SINGLE_ITEM_WIDTH } from '../blocks/menu-grid-and-tabs.ts';
import { showsPictures } from '../pictures/picture.ts';
import { layOutGlyphFigure } from '../pictures/portrait.ts';
import {
  blankLines,
  centreLine,
  joinColumns,
  lineWidth,
  padRows,
  styledSpan,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';
import {
  insideCard,
  layOutGladiatorCard,
  layOutWeaponCard,
  statusLine,
  titleCard,
} from './gladiator-cards.ts';

const MAX_MENU_CARD_WIDTH = 74;
const SIDE_CARD_WIDTH = { min: 32, max: 40 };
const CARD_ROWS = { withPictures: 24, textOnly: 18 };
/** A row stays free above the logo, and one above the hints. */
const MARGIN_ROWS = 2;
const DESCRIPTION_ROWS = 4;
const FLANK_WIDTH = 18;
const NO_LABELS = { topLabel: [], bottomLabel: [] };

/** A single line may be wider than the card, so there it wraps. */
const wrapping = (block: ScreenBlock): ScreenBlock =>
  block.type === 'line' ? { ...block, type: 'text' } : block;

/** The rows of the menu have blank rows between them, if there is room. */
function menuCard(blocks: readonly ScreenBlock[], space: BlockLayoutContext): StyledLine[] {
  const inside = insideCard(space);
  const stack = layOutBlocks(blocks.map(wrapping), inside, inside.width);
  const at = blocks.findIndex(({ type }) => type === 'grid');
  const above = stack.slice(0, at).flat();
  const below = padRows(stack.slice(at + 1).flat(), DESCRIPTION_ROWS + 1);
  const rows = stack[at] ?? [];
  const spaced = rows.flatMap((line) => (line.length > 0 ? [[], line] : [line])).slice(1);
  const fits = above.length + spaced.length + below.length <= inside.height;
  return titleCard([...above, ...(fits ? spaced : rows), ...below], NO_LABELS, space);
}

/** Lays out the logo, and three columns of cards. The menu's card takes every block but the logo. */
export function layOutTitleCards(
  blocks: readonly ScreenBlock[],
  showcase: GladiatorShowcase,
  space: BlockLayoutContext,
): StyledLine[] {
  const logo = layOutLogo(space);
  const room = space.height - logo.length - 1 - MARGIN_ROWS;
  const fitting = Math.min(room, CARD_ROWS[showsPictures(space) ? 'withPictures' : 'textOnly']);
  // The two weapon cards share the height equally.
  const height = fitting - (fitting % 2);
  const spare = Math.floor((space.width - MAX_MENU_CARD_WIDTH) / 2);
  const width = clamp(spare - 1, SIDE_CARD_WIDTH.min, SIDE_CARD_WIDTH.max);
  const gutter = clamp(spare - width, 1, 2);
  const menuWidth = Math.min(MAX_MENU_CARD_WIDTH, space.width - 2 * (width + gutter));
  const weapons = (['gun', 'special'] as const).flatMap((kind) =>
    layOutWeaponCard(showcase, kind, { ...space, width, height: height / 2 }),
  );
  const cards = joinColumns([
    { lines: layOutGladiatorCard(showcase, { ...space, width, height }), width: width + gutter },
    {
      lines: menuCard(
        blocks.filter(({ type }) => type !== 'logo'),
        { ...space, width: menuWidth, height },
      ),
      width: menuWidth + gutter,
    },
    { lines: weapons, width },
  ]);
  return [...logo, ...blankLines(room > height ? 2 : 1), ...cards];
}

const weaponLines = ({ label, name }: WeaponShowcase): StyledLine[] => [
  [styledSpan(label, TONE_STYLES.dim)],
  [styledSpan(name, TONE_STYLES.strong)],
];

/**
 * Puts the gladiator's figure on the left of the menu's last narrow rows and the gap after them, and
 * their weapons and hearts on the right.
 */
export function flankMenu(
  menu: readonly StyledLine[],
  showcase: GladiatorShowcase,
  space: BlockLayoutContext,
): StyledLine[] {
  const { figure, gun, special } = showcase;
  const left = layOutGlyphFigure(figure, space);
  const right = [...weaponLines(gun), ...weaponLines(special), statusLine(showcase, space)];
  const gapRow = menu.findLastIndex((line) => lineWidth(line) === SINGLE_ITEM_WIDTH) + 1;
  const first = gapRow + 1 - right.length;
  return menu.map((line, row) =>
    row >= first && row <= gapRow
      ? [
          ...centreLine(left[row - first] ?? [], FLANK_WIDTH),
          ...centreLine(line, SINGLE_ITEM_WIDTH),
          ...centreLine(right[row - first] ?? [], FLANK_WIDTH),
        ]
      : line,
  );
}

import type { ScreenBlock, CardView, GlyphVariants, Rgb } from '@void-gladiator/protocol';
import { mixColors } from '../../canvas/rgb.ts';
import { THEME } from '../../canvas/theme.ts';
import { addBorder, type BorderGlyphs } from '../border.ts';
import {
  blankLines,
  blankSpan,
  centreLine,
  styledSpan,
  withBackground,
  withHitRegion,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import { TONE_STYLES } from '../tone-styles.ts';
import { layOutCardText, type CardTextLines } from './card-text.ts';

type CardsBlock = Extract<ScreenBlock, { type: 'cards' }>;

const CARD_STYLES: Record<
  CardView['kind'],
  { color: Rgb; tag: string; border: GlyphVariants<BorderGlyphs> }
> = {
  upgrade: { color: THEME.accent, tag: '', border: { unicode: '┌┐└┘─│', ascii: '++++-|' } },
  bargain: {
    color: THEME.danger,
    tag: 'BARGAIN',
    border: { unicode: '┏┓┗┛╍╏', ascii: '/\\\\/~!' },
  },
  fusion: { color: THEME.champion, tag: 'FUSION', border: { unicode: '╔╗╚╝═║', ascii: '****=|' } },
  edict: { color: THEME.gold, tag: 'EDICT', border: { unicode: '┏┓┗┛━┃', ascii: '####=#' } },
};

const MAX_CARD_WIDTH = 32;
const GUTTER = 2;
/** The border and one blank column take this many columns, counting both sides. */
const CARD_MARGIN = 4;
/** The border takes two rows, and raising the selected card takes a third. */
const EXTRA_ROWS = 3;
const SELECTED_BACKGROUND = 0x1d1b2c;

const cardWidth = (count: number, width: number): number =>
  Math.min(MAX_CARD_WIDTH, Math.floor((width + GUTTER) / count) - GUTTER);

export const preferredCardsWidth = (
  { cards }: CardsBlock,
  { width }: BlockLayoutContext,
): number =>
  cards.length === 0 ? 0 : cards.length * (cardWidth(cards.length, width) + GUTTER) - GUTTER;

const nonEmptySections = ({ name, text, changes, hint }: CardTextLines): StyledLine[][] =>
  [name, text, changes, hint].filter((part) => part.length > 0);

const spacedHeight = (cardText: CardTextLines, spacing: number): number =>
  nonEmptySections(cardText).reduce((sum, part) => sum + part.length + spacing, -spacing);

/**
 * Spare rows go below a card's description, so that the stat changes and hints line up at the
 * bottom of all cards.
 */
function cardBody(cardText: CardTextLines, spacing: number, height: number): StyledLine[] {
  const text = [...cardText.text, ...blankLines(height - spacedHeight(cardText, spacing))];
  const parts = [cardText.name, text, cardText.changes, cardText.hint].filter(
    (part) => part.length > 0,
  );
  return parts
    .flatMap((part) => [...blankLines(spacing), ...part])
    .slice(spacing, spacing + height);
}

function borderedCard(
  card: CardView,
  body: StyledLine[],
  color: Rgb,
  { width, ascii }: BlockLayoutContext,
): StyledLine[] {
  const { tag, border } = CARD_STYLES[card.kind];
  const style = { fg: color };
  const glyphs = ascii ? border.ascii : border.unicode;
  return addBorder(body, {
    glyphs,
    style,
    width,
    topLabel: [styledSpan(tag, style)],
    bottomLabel: [],
  }).map((line) => withHitRegion(line, card.id));
}

function unselectedCard(
  card: CardView,
  body: StyledLine[],
  space: BlockLayoutContext,
): StyledLine[] {
  const color =
    card.kind === 'upgrade'
      ? THEME.frame
      : mixColors(THEME.void, CARD_STYLES[card.kind].color, 0.6);
  return [[blankSpan(space.width)], ...borderedCard(card, body, color, space)];
}

const selectedCard = (
  card: CardView,
  body: StyledLine[],
  pointer: StyledLine,
  space: BlockLayoutContext,
): StyledLine[] => [
  ...borderedCard(card, body, CARD_STYLES[card.kind].color, space).map((line) =>
    withBackground(line, SELECTED_BACKGROUND),
  ),
  centreLine(pointer, space.width),
];

/** Lays out cards side by side. The selected card is one row higher, with a pointer below it. */
export function layOutCards(
  { cards, selected, locked }: CardsBlock,
  space: BlockLayoutContext,
): StyledLine[] {
  const slot = { ...space, width: cardWidth(cards.length, space.width) };
  const inside = { ...slot, width: slot.width - CARD_MARGIN };
  const cardTexts = cards.map((card) => ({
    card,
    cardText: layOutCardText(card, CARD_STYLES[card.kind].color, inside),
  }));
  const tallest = (spacing: number): number =>
    Math.max(0, ...cardTexts.map(({ cardText }) => spacedHeight(cardText, spacing)));
  const spacing = tallest(1) + EXTRA_ROWS <= space.height ? 1 : 0;
  const pointer = [
    locked ? styledSpan('· · ·', TONE_STYLES.dim) : styledSpan('▲ ▲ ▲', TONE_STYLES.strong),
  ];

  const columns = cardTexts.map(({ card, cardText }, index) => {
    const body = cardBody(cardText, spacing, tallest(spacing));
    return index === selected
      ? selectedCard(card, body, pointer, slot)
      : unselectedCard(card, body, slot);
  });
  return Array.from({ length: tallest(spacing) + EXTRA_ROWS }, (_, row) =>
    columns.flatMap((lines) => [blankSpan(GUTTER), ...(lines[row] ?? [])]).slice(1),
  );
}

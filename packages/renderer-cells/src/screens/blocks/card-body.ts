// Shares out the rows inside a set of cards between their emblems, their texts and blank rows.
import { layOutEmblem } from '../pictures/emblem.ts';
import {
  blankLines,
  centreRows,
  type BlockLayoutContext,
  type StyledLine,
} from '../styled-line.ts';
import type { CardTextLines } from './card-text.ts';

export interface CardContent {
  /** A key into `PixelArt.emblems`. */
  emblem: string;
  cardText: CardTextLines;
}

/** Shorter texts leave an emblem no more room, so that its size is the same from pick to pick. */
const USUAL_TEXT_ROWS = 7;

const nonEmptySections = ({ name, text, changes, hint }: CardTextLines): StyledLine[][] =>
  [name, text, changes, hint].filter((part) => part.length > 0);

const spacedHeight = (cardText: CardTextLines, spacing: number): number =>
  nonEmptySections(cardText).reduce((sum, part) => sum + part.length + spacing, -spacing);

/**
 * Spare rows go below a card's description, so that the stat changes and hints line up at the
 * bottom of all cards.
 */
function textRows(cardText: CardTextLines, spacing: number, height: number): StyledLine[] {
  const text = [...cardText.text, ...blankLines(height - spacedHeight(cardText, spacing))];
  return nonEmptySections({ ...cardText, text })
    .flatMap((part) => [...blankLines(spacing), ...part])
    .slice(spacing, spacing + height);
}

/**
 * Lays out the insides of cards, all of one height, which is at least `minHeight`. Emblems take the
 * room that the texts leave, and blank rows what is left after that.
 */
export function layOutCardBodies(
  cards: readonly CardContent[],
  space: BlockLayoutContext,
  minHeight: number,
): StyledLine[][] {
  const tallest = (spacing: number): number =>
    Math.max(0, ...cards.map(({ cardText }) => spacedHeight(cardText, spacing)));
  const emblemSpace = {
    ...space,
    height: space.height - Math.max(USUAL_TEXT_ROWS, tallest(0)) - 1,
  };
  const emblems = cards.map(({ emblem }) => layOutEmblem(emblem, emblemSpace));
  const emblemRows = Math.max(0, ...emblems.map(({ length }) => length));
  // An emblem has a blank row below it, and one above it too if there is room.
  const margins = space.height - emblemRows - tallest(0) >= 2 ? 2 : 1;
  const topRows = emblemRows === 0 ? 0 : emblemRows + margins;
  const spacing = topRows + tallest(1) <= space.height ? 1 : 0;
  const height = Math.max(tallest(spacing), minHeight - topRows);
  return cards.map(({ cardText }, index) => [
    ...centreRows(emblems[index] ?? [], topRows),
    ...textRows(cardText, spacing, height),
  ]);
}

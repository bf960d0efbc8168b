// Decides which letters of a word are shown, and where they go in a small cell.
import { textWidth, truncateText, truncateTextStart } from '@void-gladiator/ui';
import type { CellRect } from '../canvas/canvas.ts';
import { MAX_BUILT_IN_WORD_WIDTH } from './cell-size.ts';
import type { TextCells } from './text-cells.ts';

export interface WordLabel {
  text: string;
  column: number;
  row: number;
  /** Set if it overhangs a thing in the next cell. */
  coversThing?: boolean;
}

/** What lies around a word's cell. */
export interface Surroundings {
  textCells: TextCells;
  hasThingLeft: boolean;
  hasThingRight: boolean;
}

/** A word may reach this many columns past each side of its cell. */
const MAX_OVERHANG = 1;

/** What counts against a place for a label. Each column from the centre of the cell counts 1. */
const COSTS = { touchesText: 100, lowerRow: 10, coversThing: 3 };

/**
 * Returns the start and the end of a long word, for two rows. Each has an ellipsis where it is cut.
 */
export function splitLongWord(text: string, width: number): [string, string] {
  const start = truncateText(text, width);
  const restWidth = textWidth(text) - (textWidth(start) - 1);
  return [start, truncateTextStart(text, Math.min(width, restWidth + 1))];
}

/** Built-in words are never split, because an end such as the EAT of DEFEAT reads as a word. */
export const needsTwoRows = (text: string, width: number): boolean =>
  textWidth(text) > Math.max(MAX_BUILT_IN_WORD_WIDTH, width + 2 * MAX_OVERHANG);

export const centredLabel = (text: string, { column, row, width }: CellRect): WordLabel => ({
  text,
  column: column + Math.floor((width - textWidth(text)) / 2),
  row,
});

function listPlaces(text: string, rect: CellRect, around: Surroundings): WordLabel[] {
  const spare = rect.width - textWidth(text);
  const first = spare < 0 ? -MAX_OVERHANG : 0;
  const last = spare < 0 ? spare + MAX_OVERHANG : spare;
  const places: WordLabel[] = [];
  for (let row = rect.row; row < rect.row + rect.height; row++) {
    for (let offset = first; offset <= last; offset++) {
      const coversThing =
        (around.hasThingLeft && offset < 0) || (around.hasThingRight && offset > spare);
      places.push({ text, column: rect.column + offset, row, coversThing });
    }
  }
  return places;
}

function costOf(label: WordLabel, rect: CellRect, textCells: TextCells): number {
  const { text, column, row, coversThing } = label;
  const end = column + textWidth(text);
  for (let each = column; each < end; each++) if (textCells.has(each, row)) return Infinity;
  const touchesText = textCells.has(column - 1, row) || textCells.has(end, row);
  return (
    (touchesText ? COSTS.touchesText : 0) +
    (row > rect.row ? COSTS.lowerRow : 0) +
    (coversThing ? COSTS.coversThing : 0) +
    Math.abs(column - centredLabel(text, rect).column)
  );
}

function findBestPlace(text: string, rect: CellRect, around: Surroundings): WordLabel | null {
  let best: WordLabel | null = null;
  let lowestCost = Infinity;
  for (const place of listPlaces(text, rect, around)) {
    const cost = costOf(place, rect, around.textCells);
    if (cost < lowestCost) [best, lowestCost] = [place, cost];
  }
  return best;
}

/**
 * Places a word on one row of its cell. To stay apart from a neighbour's letters it moves sideways,
 * or to the lower row. It is cut only if it would hide a letter or a mark wherever it went.
 */
export function placeLabel(text: string, rect: CellRect, around: Surroundings): WordLabel {
  const cut = truncateText(text, rect.width);
  return (
    findBestPlace(text, rect, around) ?? findBestPlace(cut, rect, around) ?? centredLabel(cut, rect)
  );
}

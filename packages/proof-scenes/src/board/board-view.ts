import type {
  BoardCell,
  BoardView,
  PlacedTile,
  RuleLine,
  BoardTile,
} from '@void-gladiator/protocol';
import { listRuleWords, type Level, type Rule } from '@void-gladiator/proof-core';
import {
  assignChannelStyles,
  createTile,
  colorOfWord,
  type CustomNouns,
  type DrawablePiece,
} from './tiles.ts';

/** What is needed to draw a board. A piece's `from` is the cell that it has just moved from. */
export interface DrawableBoard extends Pick<Level, 'width' | 'height' | 'blocks'> {
  pieces: readonly (DrawablePiece & BoardCell & { from?: BoardCell })[];
}

/** A tile's drawing order in its cell. The more important the tile, the higher its layer. */
function layerOf(tile: BoardTile): number {
  if (tile.type !== 'thing') return 3;
  if (tile.isYou) return 4;
  if (tile.look.ground !== undefined) return 0;
  return tile.name === 'gate' ? 1 : 2;
}

function placeTiles({ blocks, pieces }: DrawableBoard, nouns: CustomNouns): PlacedTile[] {
  const channels = assignChannelStyles(pieces);
  return [
    ...blocks.map(({ x, y }): PlacedTile => ({ x, y, tile: { type: 'block' } })),
    ...pieces.map((piece): PlacedTile => {
      const { x, y, from } = piece;
      return { x, y, from, tile: createTile(piece, nouns, channels) };
    }),
  ].sort((a, b) => layerOf(a.tile) - layerOf(b.tile));
}

/**
 * Builds a view of the board alone. `overrides` supplies the title, side panel, hints and so on.
 */
export const createBoardView = (
  board: DrawableBoard,
  nouns: CustomNouns,
  overrides: Partial<BoardView> = {},
): BoardView => ({
  title: '',
  subtitle: '',
  status: '',
  width: board.width,
  height: board.height,
  tiles: placeTiles(board, nouns),
  cellAnimations: [],
  ageTicks: 0,
  cursor: null,
  focus: overrides.cursor ?? { x: 0, y: 0 },
  side: [],
  message: null,
  hints: [],
  ...overrides,
});

/** Builds one coloured line of the side panel's list of rules. */
export const createRuleLine = (
  rule: Rule,
  nouns: CustomNouns,
  change: RuleLine['change'] = null,
): RuleLine => ({
  words: listRuleWords(rule).map((name) => ({
    text: name.toUpperCase(),
    color: colorOfWord(name, nouns),
  })),
  change,
});

import type { BoardCell, BoardView, PlacedTile, BoardTile } from '@void-gladiator/protocol';
import type { CustomProperty, Level } from '@void-gladiator/proof-core';
import { assignChannelStyles, createTile, type CustomWords, type DrawablePiece } from './tiles.ts';

/** What is needed to draw a board. A piece's `movement` is how it has just come to its cell. */
export interface DrawableBoard extends Pick<Level, 'width' | 'height' | 'blocks'> {
  pieces: readonly (DrawablePiece & BoardCell & { movement?: TileMovement })[];
}

export type TileMovement = Pick<PlacedTile, 'from' | 'route'>;

/** The drawing order in a cell, from the bottom up. */
const LAYERS = { ground: 0, floor: 1, fixture: 2, thing: 3, word: 4, you: 5 } as const;

const actsOnItsCell = ({ effects }: CustomProperty): boolean =>
  effects.onEnter.length + effects.onLeave.length + effects.onContact.length > 0;

/** A pack does not say which of its nouns are floors, so their properties decide. */
function layerOf(tile: BoardTile, properties: readonly string[], custom: CustomWords): number {
  if (tile.type !== 'thing') return LAYERS.word;
  if (tile.isYou) return LAYERS.you;
  if (tile.look.ground !== undefined) return LAYERS.ground;
  if (tile.name === 'gate') return LAYERS.floor;
  if (properties.includes('push') || properties.includes('move')) return LAYERS.thing;
  if (custom.properties.some((each) => properties.includes(each.name) && actsOnItsCell(each)))
    return LAYERS.floor;
  return custom.nouns.has(tile.name) ? LAYERS.fixture : LAYERS.thing;
}

function placeTiles({ blocks, pieces }: DrawableBoard, custom: CustomWords): PlacedTile[] {
  const channels = assignChannelStyles(pieces);
  const layered = pieces.map((piece) => {
    const { x, y, movement, properties = [] } = piece;
    const tile = createTile(piece, custom, channels);
    const placed = { x, y, from: movement?.from, route: movement?.route, tile };
    return { placed, layer: layerOf(tile, properties, custom) };
  });
  return [
    ...blocks.map(({ x, y }): PlacedTile => ({ x, y, tile: { type: 'block' } })),
    ...layered.sort((a, b) => a.layer - b.layer).map(({ placed }) => placed),
  ];
}

/**
 * Builds a view of the board alone. `overrides` supplies the title, side panel, hints and so on.
 */
export const createBoardView = (
  board: DrawableBoard,
  custom: CustomWords,
  overrides: Partial<BoardView> = {},
): BoardView => ({
  title: '',
  subtitle: '',
  status: '',
  width: board.width,
  height: board.height,
  tiles: placeTiles(board, custom),
  cellAnimations: [],
  ageTicks: 0,
  cursor: null,
  focus: overrides.cursor ?? { x: 0, y: 0 },
  side: [],
  message: null,
  hints: [],
  ...overrides,
});

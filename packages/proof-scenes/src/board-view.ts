import type { BoardView, PlacedTile, RuleLine, Tile } from '@void-gladiator/protocol';
import type { Level, Place, Rule } from '@void-gladiator/proof-core';
import { channelsOf, tileOf, wordColor, type Nouns, type ShownPiece } from './tiles.ts';

/** A level is one, and so is a level with the pieces of a state in place of its own. */
export interface ShownBoard extends Pick<Level, 'width' | 'height' | 'blocks'> {
  pieces: readonly (ShownPiece & Place & { from?: Place })[];
}

/** What matters most in a stack lies on top of it. */
function layerOf(tile: Tile): number {
  if (tile.type !== 'thing') return 3;
  if (tile.isYou) return 4;
  if (tile.look.ground !== undefined) return 0;
  return tile.name === 'gate' ? 1 : 2;
}

function figuresOf({ blocks, pieces }: ShownBoard, nouns: Nouns): PlacedTile[] {
  const channels = channelsOf(pieces);
  return [
    ...blocks.map(({ x, y }): PlacedTile => ({ x, y, tile: { type: 'block' } })),
    ...pieces.map((piece): PlacedTile => {
      const { x, y, from } = piece;
      return { x, y, from, tile: tileOf(piece, nouns, channels) };
    }),
  ].sort((a, b) => layerOf(a.tile) - layerOf(b.tile));
}

/** A still board with nothing round it, but for what `rest` gives. */
export const boardViewOf = (
  board: ShownBoard,
  nouns: Nouns,
  rest: Partial<BoardView> = {},
): BoardView => ({
  title: '',
  subtitle: '',
  status: '',
  width: board.width,
  height: board.height,
  tiles: figuresOf(board, nouns),
  flashes: [],
  ageTicks: 0,
  cursor: null,
  focus: rest.cursor ?? { x: 0, y: 0 },
  side: [],
  message: null,
  hints: [],
  ...rest,
});

export const ruleLineOf = (
  { subject, object }: Rule,
  nouns: Nouns,
  change: RuleLine['change'] = null,
): RuleLine => ({
  words: [subject, 'is', object].map((name) => ({
    text: name.toUpperCase(),
    color: wordColor(name, nouns),
  })),
  change,
});

// Decides what shows of the tiles that share a cell.
import {
  DIRECTION_OFFSETS,
  cellRegion,
  DIRECTIONS,
  type BoardTile,
  type Direction,
  type PlacedTile,
} from '@void-gladiator/protocol';
import { markCoveredTiles, type CoveredMarker } from '@void-gladiator/renderer-cells';
import { add } from '@void-gladiator/shared';
import { groupByCell } from './group-by-cell.ts';

/** Everything that sets how a tile looks. */
export interface TileFace {
  tile: BoardTile;
  /** Words in one cell get a row each. */
  row?: { index: number; count: number };
  /** The sides of a block that touch no other block. The default is all four. */
  openSides?: readonly Direction[];
  /** On the top tile of a stack: what lies beneath. */
  marker?: CoveredMarker | null;
}

export interface ShownTile {
  placed: PlacedTile;
  face: TileFace;
}

const MAX_WORD_ROWS = 3;
/** Only the top of a taller stack is drawn. Its marker counts the rest. */
const MAX_TILES_DRAWN = 6;

/** Ground, such as grass, shows all round a thing that stands on it, and needs no marker. */
const showsAround = (under: BoardTile, top: BoardTile): boolean =>
  under.type === 'thing' &&
  top.type === 'thing' &&
  under.look.ground !== undefined &&
  top.look.ground === undefined &&
  under.channel === '';

function facesOfStack(stack: readonly PlacedTile[]): [PlacedTile, TileFace][] {
  const top = stack.at(-1);
  if (!top) return [];
  const words = stack.filter(({ tile }) => tile.type === 'word').slice(-MAX_WORD_ROWS);
  const inFront = top.tile.type === 'word' ? words : [top];
  const covered = stack.filter((placed) => !inFront.includes(placed)).map(({ tile }) => tile);
  const needsMarker = covered.length > 1 || covered.some((tile) => !showsAround(tile, top.tile));
  return stack
    .slice(-MAX_TILES_DRAWN)
    .filter((placed) => placed.tile.type !== 'word' || words.includes(placed))
    .map((placed) => {
      const face: TileFace = { tile: placed.tile };
      if (words.length > 1 && words.includes(placed))
        face.row = { index: words.indexOf(placed), count: words.length };
      if (placed === top && needsMarker) face.marker = markCoveredTiles(covered);
      return [placed, face];
    });
}

/** The tiles to draw, in order. */
export function listShownTiles(tiles: readonly PlacedTile[]): ShownTile[] {
  const stacks = groupByCell(tiles);
  const faces = new Map([...stacks.values()].flatMap(facesOfStack));
  const isOpen = (placed: PlacedTile, side: Direction): boolean =>
    stacks.get(cellRegion(add(placed, DIRECTION_OFFSETS[side])))?.[0]?.tile.type !== 'block';
  const shown = tiles.flatMap((placed) => {
    const face = faces.get(placed);
    if (face?.tile.type === 'block')
      face.openSides = DIRECTIONS.filter((side) => isOpen(placed, side));
    return face ? [{ placed, face }] : [];
  });
  // Blocks go first, so that a tile that hops or swells is never behind one.
  const isBlock = ({ face }: ShownTile): number => Number(face.tile.type === 'block');
  return shown.sort((a, b) => isBlock(b) - isBlock(a));
}

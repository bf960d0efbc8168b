// Each kind of tile is drawn once for a cell size and a palette, and copied from then on.
import { DIRECTIONS, type Rgb } from '@void-gladiator/protocol';
import { drawBlock } from './draw-block.ts';
import { badgeSide, dimCoveredTiles, drawCoveredMarker, drawThing } from './draw-thing.ts';
import { drawWord } from './draw-word.ts';
import type { TileFace } from './stacks.ts';
import type { TileStyle } from './tile-style.ts';

export interface TileImages {
  imageOf(face: TileFace): HTMLCanvasElement;
  /** The tile's shape, in one colour. */
  silhouetteOf(face: TileFace, fill: Rgb): HTMLCanvasElement;
}

/** The cache starts again when it is full. A board rarely has a tenth as many kinds of tile. */
const MAX_IMAGES = 600;

export function drawTileFace(style: TileStyle, { tile, row, openSides, marker }: TileFace): void {
  const { context, size } = style;
  if (marker && tile.type === 'thing') dimCoveredTiles(style);
  context.save();
  if (row) context.translate(0, Math.round((size * row.index) / row.count));
  if (tile.type === 'block') drawBlock(style, openSides ?? DIRECTIONS);
  else if (tile.type === 'word')
    drawWord(style, tile, row?.count ?? 1, row && marker ? badgeSide(size) : 0);
  else drawThing(style, tile);
  context.restore();
  if (marker) drawCoveredMarker(style, marker);
}

export function createTileImages(size: number, color: TileStyle['color']): TileImages {
  const images = new Map<string, HTMLCanvasElement>();
  const keys = new WeakMap<TileFace, string>();

  function keyOf(face: TileFace): string {
    const key = keys.get(face) ?? JSON.stringify(face);
    keys.set(face, key);
    return key;
  }

  function cached(key: string, draw: (style: TileStyle) => void): HTMLCanvasElement {
    const found = images.get(key);
    if (found) return found;
    if (images.size >= MAX_IMAGES) images.clear();
    const image = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const context = image.getContext('2d');
    if (context) draw({ context, size, color });
    images.set(key, image);
    return image;
  }

  const imageOf = (face: TileFace): HTMLCanvasElement =>
    cached(keyOf(face), (style) => drawTileFace(style, face));

  return {
    imageOf,
    silhouetteOf: (face, fill) =>
      cached(`${fill} ${keyOf(face)}`, ({ context }) => {
        context.drawImage(imageOf(face), 0, 0);
        context.globalCompositeOperation = 'source-in';
        context.fillStyle = color(fill);
        context.fillRect(0, 0, size, size);
      }),
  };
}

import type { Rgb, SpritePalette, SpriteRows } from '@void-gladiator/protocol';
import { fillPicture, pixelAt, TRANSPARENT, type Picture } from './picture.ts';

export const OUTLINE_COLOR = 0x0c0a12;

export interface SpriteOptions {
  /** A whole number, or a half. */
  scale: number;
  /** The colour of a line around the sprite, which makes it one pixel larger on each side. */
  outline: Rgb | null;
}

export const spriteWidth = (rows: SpriteRows): number => rows[0]?.length ?? 0;

/** Turns a sprite's rows into a picture, with `TRANSPARENT` where it shows nothing. */
export function compileSprite(
  rows: SpriteRows,
  palette: SpritePalette,
  { scale, outline }: SpriteOptions,
): Picture {
  const plain = fillPicture(
    spriteWidth(rows),
    rows.length,
    (x, y) => palette[rows[y]?.[x] ?? ''] ?? TRANSPARENT,
  );
  const body = scale < 1 ? halve(plain) : plain;
  const outlined = outline === null ? body : addOutline(body, outline);
  return scale > 1 ? enlarge(outlined, scale) : outlined;
}

function addOutline(body: Picture, color: Rgb): Picture {
  const isSolid = (x: number, y: number): boolean => pixelAt(body, x - 1, y - 1) !== TRANSPARENT;
  return fillPicture(body.width + 2, body.height + 2, (x, y) => {
    if (isSolid(x, y)) return pixelAt(body, x - 1, y - 1);
    const isBeside =
      isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1);
    return isBeside ? color : TRANSPARENT;
  });
}

const enlarge = (sprite: Picture, scale: number): Picture =>
  fillPicture(sprite.width * scale, sprite.height * scale, (x, y) =>
    pixelAt(sprite, Math.floor(x / scale), Math.floor(y / scale)),
  );

/** Each square of four pixels becomes one, if at least two of them are solid. */
const halve = (sprite: Picture): Picture =>
  fillPicture(Math.ceil(sprite.width / 2), Math.ceil(sprite.height / 2), (x, y) => {
    const solid = [0, 1, 2, 3]
      .map((corner) => pixelAt(sprite, 2 * x + (corner & 1), 2 * y + (corner >> 1)))
      .filter((color) => color !== TRANSPARENT);
    return solid.length < 2 ? TRANSPARENT : (solid[0] ?? TRANSPARENT);
  });

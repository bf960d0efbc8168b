import type { Rgb, SpritePalette, SpriteRows } from '@void-gladiator/protocol';
import { compileSprite, OUTLINE_COLOR } from './compile-sprite.ts';
import type { Picture } from './picture.ts';

/** Compiles each frame of a sprite when it is first drawn. */
export interface SpriteCache {
  get(rows: SpriteRows, palette: SpritePalette, outline?: Rgb | null): Picture;
}

interface Variant {
  palette: SpritePalette;
  outline: Rgb | null;
  picture: Picture;
}

export function createSpriteCache(scale: number): SpriteCache {
  const variantsByRows = new WeakMap<SpriteRows, Variant[]>();
  return {
    get(rows, palette, outline = OUTLINE_COLOR) {
      const variants = variantsByRows.get(rows) ?? [];
      const known = variants.find((each) => each.palette === palette && each.outline === outline);
      if (known) return known.picture;
      const picture = compileSprite(rows, palette, { scale, outline });
      variantsByRows.set(rows, [...variants, { palette, outline, picture }]);
      return picture;
    },
  };
}

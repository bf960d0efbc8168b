import type { ActorSprite, Rgb, SpritePalette } from '@void-gladiator/protocol';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';

/** Each palette is made once, because compiled sprites are cached by their palette. */
const palettes = new WeakMap<ActorSprite, Map<string, SpritePalette>>();

/**
 * Returns a gladiator's palette with the armour in other colours: the first for its light parts,
 * and the second for the rest.
 */
export function recolourArmour(
  sprite: ActorSprite,
  [first, second]: readonly [Rgb, Rgb],
): SpritePalette {
  if (sprite.armour === undefined || (first === sprite.color && second === sprite.color))
    return sprite.palette;
  const known = palettes.get(sprite) ?? new Map<string, SpritePalette>();
  const key = `${first} ${second}`;
  const [light = '', middle = '', dark = ''] = sprite.armour;
  const palette = known.get(key) ?? {
    ...sprite.palette,
    [light]: mixColors(first, SIGNAL_COLORS.white, first === second ? 0.6 : 0.1),
    [middle]: second,
    [dark]: mixColors(second, 0, 0.45),
  };
  palettes.set(sprite, known.set(key, palette));
  return palette;
}

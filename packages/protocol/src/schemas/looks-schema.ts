// Validates the sprites and colours that a replay stores.
import * as v from 'valibot';
import {
  AURA_STYLES,
  SHOT_STYLES,
  WEATHER_STYLES,
  ZONE_STYLES,
  type GlyphVariants,
  type Looks,
} from '../looks.ts';
import { printableTextSchema as text } from '../control-characters.ts';
import { integerBetween, numberBetween } from './number-schemas.ts';

const color = integerBetween(0, 0xffffff);
const glyphs = <T>(each: v.GenericSchema<T>): v.GenericSchema<GlyphVariants<T>> =>
  v.object({ unicode: each, ascii: each });
const sprite = glyphs(v.pipe(v.array(text(1, 64)), v.minLength(1), v.maxLength(32)));
const named = <T>(look: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> =>
  v.pipe(v.record(text(1, 64), look), v.maxEntries(1024));

export const LooksSchema: v.GenericSchema<Looks> = v.object({
  actors: named(
    v.object({
      color,
      small: sprite,
      large: sprite,
      core: text(0, 64),
      markColor: v.optional(color),
      turns: v.boolean(),
      flutter: v.optional(v.pipe(v.array(text(2, 2)), v.maxLength(32))),
      glow: numberBetween(0, 64),
    }),
  ),
  shots: named(
    v.object({
      color,
      glyphs: glyphs(text(1, 4)),
      trail: numberBetween(0, 64),
      style: v.optional(v.picklist(SHOT_STYLES)),
    }),
  ),
  zones: named(
    v.object({
      color,
      style: v.picklist(ZONE_STYLES),
    }),
  ),
  icons: named(v.object({ color, glyph: glyphs(text(1, 4)), minor: v.optional(v.boolean()) })),
  floors: named(
    v.object({ ground: color, grain: color, pattern: v.optional(sprite), wall: color }),
  ),
  masteries: v.optional(
    named(
      v.object({
        aura: v.picklist(AURA_STYLES),
        weather: v.optional(v.picklist(WEATHER_STYLES)),
        heldByCrowd: v.optional(glyphs(text(1, 4))),
      }),
    ),
  ),
  lightning: v.optional(color),
  burning: v.optional(color),
});

import type { ActorSprite, SpritePalette, SpriteRows } from '@void-gladiator/protocol';
import type { Corpse, DeathPixel } from './death-frame.ts';
import { movePixels } from './transforms.ts';

const toPixels = (rows: SpriteRows, palette: SpritePalette): DeathPixel[] =>
  rows.flatMap((row, y) =>
    row.split('').flatMap((key, x) => {
      const color = palette[key];
      return color === undefined
        ? []
        : [{ x: x - (row.length >> 1), y: y - (rows.length >> 1), color }];
    }),
  );

const topOf = (pixels: DeathPixel[]): number => Math.min(...pixels.map(({ y }) => y));
export const bottomOf = (pixels: DeathPixel[]): number => Math.max(...pixels.map(({ y }) => y));

function createCorpse({ animations, palette, color, death }: ActorSprite): Corpse {
  const standing = toPixels(animations.idle[0] ?? [], palette);
  const relic = toPixels(death?.relic ?? [], palette);
  return {
    standing,
    rearing: toPixels(animations.windup.at(-1) ?? [], palette),
    crouching: toPixels(animations.strike.at(-1) ?? [], palette),
    relic: movePixels(relic, 0, topOf(standing) - topOf(relic)),
    radius: bottomOf(standing),
    color,
  };
}

const corpses = new WeakMap<ActorSprite, Corpse>();

export function getCorpse(sprite: ActorSprite): Corpse {
  const corpse = corpses.get(sprite) ?? createCorpse(sprite);
  corpses.set(sprite, corpse);
  return corpse;
}

/** Returns the pixels that the relic does not cover. */
export const withoutRelic = ({ relic }: Corpse, pixels: DeathPixel[]): DeathPixel[] =>
  pixels.filter(({ x, y }) => !relic.some((each) => each.x === x && each.y === y));

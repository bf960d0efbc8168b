import type { Rgb } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import { getActorSprite } from '../actors/actor-frame.ts';
import { allowsDecorativeMotion } from '../animation.ts';
import { OUTLINE_COLOR } from '../canvas/compile-sprite.ts';
import { floorPixelIndex, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER, type PixelLayer } from '../canvas/layers.ts';
import { toPixelX, toPixelY } from '../canvas/layout.ts';
import { addGlow, MAX_LIGHT_LEVEL } from '../canvas/lighting.ts';
import { mixColors } from '../canvas/rgb.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { getCorpse } from './corpse.ts';
import { LIGHT, progress, type DeathPixel, type Particle } from './death-frame.ts';
import { DEATH_ANIMATIONS } from './death-styles.ts';
import { positionKey } from './transforms.ts';
import { DEATH_TICKS, deathTicksLeft, REMAINS_TICKS, type Death } from './update-deaths.ts';

/** For a look that has no sprite, and is drawn as a disc. */
const DISC_RADIUS_UNITS = { elite: 2, boss: 4 };
const GLOW_RADIUS_UNITS = { elite: 6, boss: 12 };
const GLOW_FADES = { start: 0.4, end: 0.8 };
/** Opacity comes in a few steps, so that a slow fade changes few pixels in a frame. */
const OPACITY_STEPS = 5;

/** Where a death lies in the picture, and which pixels it may use. */
interface Placement {
  centre: Vec;
  /** -1 if the death is mirrored, or else 1. */
  direction: number;
  layer: PixelLayer;
  indexAt: (context: PixelPaintContext, x: number, y: number) => number;
}

const picturePixelIndex = ({ picture }: PixelPaintContext, x: number, y: number): number =>
  x >= 0 && x < picture.width && y >= 0 && y < picture.height ? y * picture.width + x : -1;

/** Blends one pixel of the sprite's scale into the picture. */
function blendPixel(
  context: PixelPaintContext,
  { centre, direction, layer, indexAt }: Placement,
  at: Vec,
  color: Rgb,
  opacity: number,
): void {
  const { spriteScale, picture } = context;
  const share = Math.round(opacity * OPACITY_STEPS) / OPACITY_STEPS;
  if (share <= 0) return;
  const left = Math.round(centre.x + (Math.round(at.x) * direction - 0.5) * spriteScale);
  const top = Math.round(centre.y + (Math.round(at.y) - 0.5) * spriteScale);
  for (let y = top; y < top + spriteScale; y++) {
    for (let x = left; x < left + spriteScale; x++) {
      const index = indexAt(context, x, y);
      if (index >= 0)
        setPixel(context, index, mixColors(picture.pixels[index] ?? 0, color, share), layer);
    }
  }
}

const OUTLINE_OFFSETS: readonly Vec[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

/** Returns the body and its outline, with one pixel at each position. */
function outlined(body: readonly DeathPixel[]): Iterable<DeathPixel> {
  const pixels = new Map<number, DeathPixel>();
  const put = (x: number, y: number, color: Rgb): unknown =>
    pixels.set(positionKey(Math.round(x), Math.round(y)), { x, y, color });
  for (const { x, y } of body)
    for (const offset of OUTLINE_OFFSETS) put(x + offset.x, y + offset.y, OUTLINE_COLOR);
  for (const { x, y, color } of body) put(x, y, color);
  return pixels.values();
}

/** Paints a killed elite or boss, in the style that its sprite names. */
export function paintDeath(context: PixelPaintContext, death: Death): void {
  const { look, rank, at, startTick } = death;
  const sprite = getActorSprite(context, look, DISC_RADIUS_UNITS[rank]);
  const time = progress(context.tick, startTick, startTick + DEATH_TICKS[rank]);
  const fade = progress(deathTicksLeft(death, context.tick), 0, REMAINS_TICKS.fading);
  const frame = DEATH_ANIMATIONS[sprite.death?.style ?? 'shatter'](getCorpse(sprite), time);

  const centre = { x: toPixelX(context, at.x), y: toPixelY(context, at.y) };
  const direction = sprite.turns && death.facesLeft ? -1 : 1;
  const onFloor = { centre, direction, layer: PIXEL_LAYER.particle, indexAt: floorPixelIndex };
  const inAir = { centre, direction, layer: PIXEL_LAYER.friendlyShot, indexAt: picturePixelIndex };
  // A dying champion stays in front of a pillar, as it was in life.
  const shaken = {
    ...inAir,
    layer: PIXEL_LAYER.pillar,
    centre: { x: centre.x + context.shakePixels, y: centre.y },
  };
  const paint = (placement: Placement, particles: readonly Particle[]): void => {
    for (const each of particles)
      blendPixel(context, placement, each, each.color, each.opacity * fade);
  };

  const isDecorated = context.effects === 'full';
  if (isDecorated) paint(onFloor, frame.ground);
  if (allowsDecorativeMotion(context)) paint(inAir, frame.flashes);
  if (isDecorated) paint(inAir, frame.sparks);
  for (const each of outlined(frame.body)) blendPixel(context, shaken, each, each.color, fade);
  addGlow(context, at, {
    radiusUnits: GLOW_RADIUS_UNITS[rank],
    color: LIGHT.bright,
    level: Math.ceil(MAX_LIGHT_LEVEL * (1 - progress(time, GLOW_FADES.start, GLOW_FADES.end))),
  });
}

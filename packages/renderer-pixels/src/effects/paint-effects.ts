import type { Rgb } from '@void-gladiator/protocol';
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { getActorSprite, isMirrored } from '../actors/actor-frame.ts';
import { drawSprite } from '../canvas/draw-sprite.ts';
import { drawLine, drawPoint, drawRing, forEachLinePixel, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER, type PixelBrush } from '../canvas/layers.ts';
import { addGlow, fadeToGround, lightPixel, MAX_LIGHT_LEVEL } from '../canvas/lighting.ts';
import { mixColors } from '../canvas/rgb.ts';
import { SIGNAL_COLORS } from '../canvas/signal-colors.ts';
import { paintDeath } from '../deaths/paint-death.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import {
  effectAge,
  isEffectEnabled,
  MAX_FLASH_LEVEL,
  ringRadius,
  travelledShare,
  type VisualEffect,
  type VisualEffectState,
} from './effect-state.ts';

/** A flash lights this share of its radius, since the floor is brighter than in the glyph look. */
const FLASH_RADIUS_SHARE = 0.7;
/** Only the newest arcs of lightning are drawn, since more would merge into a blot. */
const MAX_ARCS = 9;

export function paintEffects(context: PixelPaintContext, effects: VisualEffectState): void {
  let arcsLeft = effects.list.filter(({ kind }) => kind === 'lightning').length;
  for (const effect of effects.list) {
    if (effect.kind === 'lightning' && arcsLeft-- > MAX_ARCS) continue;
    const age = effectAge(effect, context.tick);
    if (age >= 0 && !effect.glyphsOnly && isEffectEnabled(context, effect))
      paintEffect(context, effect, age);
  }
  for (const death of effects.deaths) paintDeath(context, death);
}

/** Paints one effect. `age` runs from 0 when the effect starts to 1 when it ends. */
function paintEffect(context: PixelPaintContext, effect: VisualEffect, age: number): void {
  const { at, color } = effect;
  const eased = travelledShare(age);
  const brush = {
    color: fadeToGround(context, color, (1 - age) * 1.6),
    layer: PIXEL_LAYER.particle,
  };
  switch (effect.kind) {
    case 'spark': {
      const x = at.x + effect.travel.x * eased;
      const y = at.y + effect.travel.y * eased;
      return effect.isDebris ? paintDebris(context, x, y, brush) : drawPoint(context, x, y, brush);
    }
    case 'flash':
      return addGlow(context, at, {
        radiusUnits: effect.radiusUnits * FLASH_RADIUS_SHARE,
        color,
        level: Math.ceil((effect.peakLightLevel / MAX_FLASH_LEVEL) * MAX_LIGHT_LEVEL * (1 - age)),
      });
    case 'ring': {
      const radius = ringRadius(effect, age);
      return drawRing(context, at, radius, brush, age < 0.5 ? undefined : { on: 1, period: 2 });
    }
    case 'afterimage': {
      const sprite = getActorSprite(context, effect.look, 2);
      const faded = fadeToGround(context, color, (1 - age) / 2);
      return drawSprite(
        context,
        context.sprites.get(sprite.animations.strike[0] ?? [], sprite.palette, null),
        at,
        {
          layer: PIXEL_LAYER.particle,
          mirrored: isMirrored(sprite, effect.facing),
          shade: () => faded,
        },
      );
    }
    case 'cut':
      return paintCut(context, at, 2 + 2 * eased, { ...brush, layer: PIXEL_LAYER.friendlyShot });
    case 'corpse':
      return;
    case 'lightning':
      return paintLightning(context, [at, ...effect.path], color, age);
  }
}

/** A piece of debris is two pixels square, and darker underneath. */
function paintDebris(context: PixelPaintContext, x: number, y: number, brush: PixelBrush): void {
  const pixel = 1 / context.pixelsPerUnit;
  const under = { ...brush, color: mixColors(brush.color, 0, 0.4) };
  for (const right of [x, x + pixel]) {
    drawPoint(context, right, y, brush);
    drawPoint(context, right, y + pixel, under);
  }
}

function paintCut(context: PixelPaintContext, at: Vec, units: number, brush: PixelBrush): void {
  for (const turns of [0.125, 0.375])
    drawLine(context, offsetPoint(at, turns, -units), offsetPoint(at, turns, units), brush);
}

/** Paints a path as lightning: nearly white at first, in a glow of its colour, and then fading. */
function paintLightning(
  context: PixelPaintContext,
  path: readonly Vec[],
  color: Rgb,
  age: number,
): void {
  const core =
    age < 0.5
      ? mixColors(color, SIGNAL_COLORS.white, 0.7)
      : fadeToGround(context, color, 2 - 2 * age);
  const { width } = context.picture;
  path.forEach((to, corner) =>
    forEachLinePixel(context, path[corner - 1] ?? to, to, (index) => {
      setPixel(context, index, core, PIXEL_LAYER.friendlyShot);
      if (age >= 0.5) return;
      lightPixel(context, index + 1, color, MAX_LIGHT_LEVEL);
      lightPixel(context, index + width, color, MAX_LIGHT_LEVEL);
    }),
  );
}

import {
  allowsDecorativeMotion,
  effectAge,
  hashNoise,
  isEffectEnabled,
  ringRadius,
  travelledShare,
  type VisualEffect,
  type VisualEffectState,
} from '@void-gladiator/renderer-pixels';
import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { drawDot, drawDottedRing } from './draw-dots.ts';
import { drawGlyph, drawGlyphAtPoint } from './draw-glyphs.ts';
import { drawDottedPath, drawSolidPath, drawStrokedCurve, straightCurve } from './draw-strokes.ts';
import { LAYER, type ArenaBrush } from './layers.ts';
import { addGlow, fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { chooseSprite, forEachSpriteCell, getActorLook } from './sprite.ts';
import { THEME } from '../canvas/theme.ts';

const DEBRIS = '▪▖▝▘▗▚';

export function paintEffects(context: ArenaPaintContext, effects: VisualEffectState): void {
  for (const effect of effects.list) {
    const age = effectAge(effect, effects.tick);
    if (age >= 0 && isEffectEnabled(context, effect)) paintEffect(context, effect, age);
  }
}

/** Paints one effect. `age` runs from 0 when the effect starts to 1 when it ends. */
function paintEffect(context: ArenaPaintContext, effect: VisualEffect, age: number): void {
  const { at } = effect;
  const eased = travelledShare(age);
  const brush: ArenaBrush = {
    color: fadeToFloorColor(context, effect.color, (1 - age) * 1.4),
    layer: LAYER.particle,
  };
  switch (effect.kind) {
    case 'spark': {
      const x = at.x + effect.travel.x * eased;
      const y = at.y + effect.travel.y * eased;
      if (!effect.isDebris || age > 0.7) return drawDot(context, x, y, brush);
      const shape = hashNoise(effect.travel.x * 64, effect.travel.y * 64) * DEBRIS.length;
      const glyph = context.canvas.ascii ? ';' : DEBRIS.charAt(shape);
      return drawGlyphAtPoint(context, { x, y }, glyph, { ...brush, layer: LAYER.friendlyZone });
    }
    case 'flash':
      return addGlow(context, at, {
        radiusUnits: effect.radiusUnits,
        color: effect.color,
        peakLightLevel: (effect.peakLightLevel * Math.ceil((1 - age) * 3)) / 3,
      });
    case 'ring': {
      const radius = ringRadius(effect, age);
      return drawDottedRing(context, at, radius, age < 0.5 ? 1.5 : 3, brush);
    }
    case 'afterimage': {
      const sprite = chooseSprite(context, getActorLook(context, effect.look), effect.facing);
      const afterimage = {
        color: fadeToFloorColor(context, effect.color, (1 - age) * 0.6),
        layer: LAYER.friendlyZone,
      };
      return forEachSpriteCell(context, sprite, at, (column, row, glyph) => {
        drawGlyph(context, column, row, glyph, afterimage);
      });
    }
    case 'cut':
      return paintCut(context, at, 2 + 2 * eased, brush);
    case 'corpse':
      return paintCorpse(context, effect, age);
    case 'lightning':
      return paintLightning(context, [at, ...effect.path], age, brush);
  }
}

/** Lightning with a colour of its own starts solid, then glows. In older replays it is only dots. */
function paintLightning(
  context: ArenaPaintContext,
  path: Vec[],
  age: number,
  brush: ArenaBrush,
): void {
  if (context.looks.lightning === undefined) return drawDottedPath(context, path, brush);
  const isSolid = age < 0.3 && context.spriteSize === 'large' && allowsDecorativeMotion(context);
  const draw = isSolid ? drawSolidPath : drawDottedPath;
  draw(context, path, { ...brush, layer: LAYER.aura, bold: true, lightLevel: age < 0.6 ? 6 : 0 });
}

function paintCut(context: ArenaPaintContext, at: Vec, units: number, brush: ArenaBrush): void {
  for (const turns of [0.125, 0.375]) {
    const stroke = straightCurve(offsetPoint(at, turns, -units), offsetPoint(at, turns, units));
    drawStrokedCurve(context, stroke, units * 2, { ...brush, layer: LAYER.friendlyShot });
  }
}

/** Paints a killed champion, whose sprite turns white cell by cell and then crumbles. */
function paintCorpse(
  context: ArenaPaintContext,
  corpse: VisualEffect & { kind: 'corpse' },
  age: number,
): void {
  addGlow(context, corpse.at, {
    radiusUnits: 14,
    color: corpse.color,
    peakLightLevel: 3 + Math.floor(age * 3),
  });
  const sprite = chooseSprite(context, getActorLook(context, corpse.look), 0);
  forEachSpriteCell(context, sprite, corpse.at, (column, row, glyph) => {
    const decay = age * 1.3 - hashNoise(column - context.shakeColumns, row);
    const color = decay > 0 ? THEME.strong : corpse.color;
    drawGlyph(context, column, row, decay > 0.6 ? '░' : glyph, {
      color,
      layer: LAYER.friendlyZone,
      bold: true,
    });
  });
}

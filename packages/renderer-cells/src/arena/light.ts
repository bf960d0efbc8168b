// Light lives in cell backgrounds, in a few steps so that few cells change from frame to frame.
// The strongest light in a cell wins, and a hazard's wash wins over any other.
import type { Rgb } from '@void-gladiator/protocol';
import { clamp, type Vec } from '@void-gladiator/shared';
import type { ColorDepth } from '../canvas/canvas.ts';
import { brightnessOf, mix, pureHueOf } from '../canvas/rgb.ts';
import { cellAt, columnOf, LAYER, rowOf, type Stage } from './stage.ts';

/** How much of the light's colour the ground takes on, at each level. */
const LEVEL_SHARES = [0, 0.04, 0.085, 0.14, 0.22, 0.3, 0.4];
const LEVEL_MASK = 7;
const HAZARD = 8;

/**
 * Palettes have no dark tints. From `solidFrom` light is a background; from `stippleFrom` it is a
 * light shade glyph, which the eye mixes with the ground; fainter light is left out.
 */
const DEPTHS: Record<ColorDepth, { solidFrom: number; stippleFrom: number }> = {
  truecolor: { solidFrom: 1, stippleFrom: Infinity },
  '256': { solidFrom: 4, stippleFrom: 2 },
  '16': { solidFrom: Infinity, stippleFrom: 4 },
  none: { solidFrom: Infinity, stippleFrom: Infinity },
};
const STIPPLE = 0x2591;

/** As dark as a palette's colours go. Any white left in it would be mapped to grey. */
function darkTintOf(color: Rgb): Rgb {
  const hue = pureHueOf(color);
  return mix(0, hue, 90 / Math.max(90, brightnessOf(hue)));
}

export function lightCell(stage: Stage, cell: number, color: Rgb, level: number): void {
  if (cell < 0 || level <= (stage.lightLevels[cell] ?? 0)) return;
  stage.lightLevels[cell] = level;
  stage.lightColors[cell] = color;
}

export const washHazard = (stage: Stage, cell: number, color: Rgb, level: number): void =>
  lightCell(stage, cell, color, level | HAZARD);

/** A pool of light, at level `peak` in the middle. It moves a whole cell at a time. */
export function glow(stage: Stage, at: Vec, radius: number, color: Rgb, peak: number): void {
  if (stage.effects === 'light') return;
  const column = columnOf(stage, at.x);
  const row = rowOf(stage, at.y);
  const columns = Math.min(radius * stage.columnsPerUnit, stage.floor.width);
  const rows = Math.min(radius * stage.rowsPerUnit, stage.floor.height);
  for (let down = -Math.floor(rows); down <= rows; down++) {
    for (let across = -Math.floor(columns); across <= columns; across++) {
      const nearness = 1 - Math.sqrt((across / columns) ** 2 + (down / rows) ** 2);
      if (!(nearness > 0.08)) continue;
      const level = Math.ceil(peak * nearness * (0.5 + nearness / 2));
      lightCell(stage, cellAt(stage, column + across, row + down), color, level);
    }
  }
}

/** Puts the frame's light on the canvas, once all else on the floor is drawn. */
export function shineLight(stage: Stage): void {
  const { canvas, lightLevels, lightColors, layers } = stage;
  const { glyph, fg, bg } = canvas.paint;
  const { ground } = stage.ground;
  const { solidFrom, stippleFrom } = DEPTHS[canvas.colors];
  const isTrue = canvas.colors === 'truecolor';
  // Neighbouring cells mostly share a light, so the last tint is kept to hand.
  let lastLight = -1;
  let tint = ground;
  for (let cell = 0, end = lightLevels.length; cell < end; cell++) {
    const level = (lightLevels[cell] ?? 0) & LEVEL_MASK;
    if (level === 0 || bg[cell] !== ground) continue;
    const color = lightColors[cell] ?? ground;
    const light = (color << 3) | level;
    if (light !== lastLight) {
      lastLight = light;
      tint = isTrue ? mix(ground, color, LEVEL_SHARES[level] ?? 0) : darkTintOf(color);
    }
    if (level >= solidFrom) {
      bg[cell] = tint;
    } else if (level >= stippleFrom && layers[cell] === LAYER.ground && !canvas.ascii) {
      glyph[cell] = STIPPLE;
      fg[cell] = tint;
    }
  }
}

/** A colour on its way to the ground's, in four steps. `strength` is 1 when fresh and 0 when gone. */
export const faded = (stage: Stage, color: Rgb, strength: number): Rgb =>
  mix(stage.ground.ground, color, 0.2 + 0.2 * clamp(Math.ceil(strength * 4), 1, 4));

import type { PickupView, Rgb } from '@void-gladiator/protocol';
import { decorativeAnimationTick, isBlinkOn } from '@void-gladiator/renderer-pixels';
import { offsetPoint } from '@void-gladiator/shared';
import { toColumn, toRow } from './coordinates.ts';
import { drawDot } from './draw-dots.ts';
import { drawCentredText } from './draw-glyphs.ts';
import { LAYER } from './layers.ts';
import { addGlow, fadeToFloorColor } from './lighting.ts';
import type { ArenaPaintContext } from './paint-context.ts';

const ORBIT = { sparkleCount: 3, units: 2.2, ticks: 60 };

export function paintPickup(context: ArenaPaintContext, pickup: PickupView): void {
  const look = context.looks.icons[pickup.look];
  if (look === undefined) return;
  const isDimmed = pickup.expiring && isBlinkOn(context, 5);
  const color = isDimmed ? fadeToFloorColor(context, look.color, 0.4) : look.color;
  const glyph = look.glyph[context.glyphs];
  if (look.minor) return paintMinorPickup(context, pickup, glyph, color);
  const brush = { color, layer: LAYER.pickup, bold: !isDimmed };
  // Brackets make a pickup easier to spot in a large window, and among ASCII sparks.
  const text = context.spriteSize === 'large' || context.canvas.ascii ? `[${glyph}]` : glyph;
  drawCentredText(context, toColumn(context, pickup.x), toRow(context, pickup.y), text, brush);
  if (isDimmed) return;

  addGlow(context, pickup, { radiusUnits: 3.5, color: look.color, peakLightLevel: 3 });
  for (let sparkle = 0; sparkle < ORBIT.sparkleCount; sparkle++) {
    const { x, y } = offsetPoint(
      pickup,
      decorativeAnimationTick(context) / ORBIT.ticks + sparkle / ORBIT.sparkleCount,
      ORBIT.units,
    );
    drawDot(context, x, y, { color, layer: LAYER.particle });
  }
}

function paintMinorPickup(
  context: ArenaPaintContext,
  pickup: PickupView,
  glyph: string,
  color: Rgb,
): void {
  const text = context.spriteSize === 'large' ? `(${glyph})` : glyph;
  const brush = { color, layer: LAYER.ally, bold: true };
  drawCentredText(context, toColumn(context, pickup.x), toRow(context, pickup.y), text, brush);
  addGlow(context, pickup, { radiusUnits: 1.8, color, peakLightLevel: 3 });
}

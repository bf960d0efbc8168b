import type { PickupView } from '@void-gladiator/protocol';
import { offset } from '@void-gladiator/shared';
import { dot } from './dots.ts';
import { faded, glow } from './light.ts';
import { columnOf, idleTickOf, isBlinkOn, LAYER, markText, rowOf, type Stage } from './stage.ts';

const ORBIT = { motes: 3, units: 2.2, ticks: 60 };

export function paintPickup(stage: Stage, pickup: PickupView): void {
  const look = stage.looks.icons[pickup.look];
  if (look === undefined) return;
  const isWaning = pickup.expiring && isBlinkOn(stage, 5);
  const color = isWaning ? faded(stage, look.color, 0.4) : look.color;
  const brush = { color, layer: LAYER.pickup, bold: !isWaning };
  const glyph = look.glyph[stage.glyphs];
  // One cell is lost in a large window, and in ASCII among the sparks.
  const text = stage.spriteSize === 'large' || stage.canvas.ascii ? `[${glyph}]` : glyph;
  markText(stage, columnOf(stage, pickup.x), rowOf(stage, pickup.y), text, brush);
  if (isWaning) return;

  glow(stage, pickup, 3.5, look.color, 3);
  for (let mote = 0; mote < ORBIT.motes; mote++) {
    const { x, y } = offset(
      pickup,
      idleTickOf(stage) / ORBIT.ticks + mote / ORBIT.motes,
      ORBIT.units,
    );
    dot(stage, x, y, { color, layer: LAYER.particle });
  }
}

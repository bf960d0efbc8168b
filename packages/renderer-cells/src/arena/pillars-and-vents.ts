import type { ArenaFixtureView } from '@void-gladiator/protocol';
import { circle, mixColors } from '@void-gladiator/renderer-pixels';
import { distance } from '@void-gladiator/shared';
import { drawGlyph } from './draw-glyphs.ts';
import { drawHalfBlocks } from './draw-half-blocks.ts';
import { LAYER } from './layers.ts';
import type { ArenaPaintContext } from './paint-context.ts';
import { forEachZoneCell } from './zones/zone-shape.ts';

const STONE_COLOR = 0x808080;
/**
 * The share of a vent's radius that its grate covers. Without colour the grate cannot be faint, so
 * it is smaller.
 */
const GRATE_SHARE = { inColor: 0.6, withoutColor: 0.35 };
const MIN_GRATE_UNITS = 1.5;

/** Paints a fixed part of the arena, which is a pillar or a fire vent. */
export function paintPillarOrVent(context: ArenaPaintContext, fixture: ArenaFixtureView): void {
  switch (fixture.kind) {
    case 'pillar':
      return paintPillar(context, fixture);
    case 'vent':
      return paintVent(context, fixture);
  }
}

/**
 * A pillar is shaded as if lit from the left. In ASCII or without colour it has a pattern, so that
 * it is not mistaken for an enemy.
 */
function paintPillar(context: ArenaPaintContext, pillar: ArenaFixtureView): void {
  const isPatterned = context.canvas.ascii || context.canvas.colors === 'none';
  forEachZoneCell(context, circle(pillar, pillar.radius + (isPatterned ? 0.2 : 1)), (at) => {
    const side = Math.round((pillar.x - at.x) / pillar.radius);
    const color = mixColors(context.floorLook.wall, STONE_COLOR, 0.55 + 0.2 * side);
    const brush = { color, layer: LAYER.pillar };
    if (isPatterned) drawGlyph(context, at.column, at.row, context.canvas.ascii ? 'I' : '╫', brush);
    else
      drawHalfBlocks(context, at, (point) => distance(point, pillar) <= pillar.radius + 0.4, brush);
  });
}

function paintVent(context: ArenaPaintContext, vent: ArenaFixtureView): void {
  const share = context.canvas.colors === 'none' ? GRATE_SHARE.withoutColor : GRATE_SHARE.inColor;
  const brush = {
    color: mixColors(context.floorLook.wall, context.floorLook.grain, 0.3),
    layer: LAYER.vent,
  };
  forEachZoneCell(
    context,
    circle(vent, Math.max(MIN_GRATE_UNITS, vent.radius * share)),
    ({ column, row }) => drawGlyph(context, column, row, context.canvas.ascii ? '_' : '≡', brush),
  );
}

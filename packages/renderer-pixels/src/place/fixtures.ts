import type { ArenaFixtureView, PlaceArt } from '@void-gladiator/protocol';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { drawSprite } from '../canvas/draw-sprite.ts';
import { setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import type { PixelPaintContext } from '../paint-context.ts';
import { lightPatch } from './floor-light.ts';
import { sketchRing } from './floor.ts';
import { toPlacePixel } from './place-layout.ts';
import { plot, tileKey, type Sketch } from './sketch.ts';

/** A pillar's shadow, in multiples of its radius. */
const PILLAR_SHADOW = { offsetX: 0.9, offsetY: 1.3, width: 2.3, height: 4, slant: 0.7, steps: -4 };
const VENT_RIM_BOLTS = 8;

/** Draws what lies flat on the floor: a vent's grate, or a pillar's shadow. */
export function sketchFixture(sketch: Sketch, { vent }: PlaceArt, fixture: ArenaFixtureView): void {
  const { x, y, radius } = fixture;
  if (fixture.kind === 'pillar') {
    const { offsetX, offsetY, width, height, slant, steps } = PILLAR_SHADOW;
    const at = { x: x + offsetX * radius, y: y + offsetY * radius };
    return lightPatch(sketch, {
      ...at,
      width: width * radius,
      height: height * radius,
      slant,
      steps,
    });
  }
  const centre = toPlacePixel(sketch, fixture);
  const [centreX, centreY] = [Math.round(centre.x), Math.round(centre.y)];
  const pixels = Math.min(radius * sketch.pixelsPerUnit, sketch.width);
  for (let down = -Math.ceil(pixels); down < pixels; down++)
    for (let aside = -Math.ceil(pixels); aside < pixels; aside++)
      if (Math.hypot(aside + 0.5, down + 0.5) < pixels)
        plot(sketch, centreX + aside, centreY + down, tileKey(vent.bars, aside, down));
  const width = Math.min(vent.rim.length / sketch.pixelsPerUnit, radius / 2);
  sketchRing(sketch, centre, { rows: vent.rim, radius, width, repeats: VENT_RIM_BOLTS });
}

export function paintPillar(context: PixelPaintContext, art: PlaceArt, at: ArenaFixtureView): void {
  const layer = PIXEL_LAYER.pillar;
  if (art.pillar?.radius !== at.radius) {
    const color = art.palette[art.wall.top[0]?.[0] ?? ''] ?? art.light;
    return forEachCapsulePixel(context, circle(at, at.radius), ({ index }) =>
      setPixel(context, index, color, layer),
    );
  }
  const sprite = context.sprites.get(art.pillar.rows, art.palette);
  // A pillar stays with the floor while the actors shake.
  const x = at.x - context.shakePixels / context.pixelsPerUnit;
  const y = at.y + at.radius - (sprite.height / 2 - context.spriteScale) / context.pixelsPerUnit;
  drawSprite(context, sprite, { x, y }, { layer });
}

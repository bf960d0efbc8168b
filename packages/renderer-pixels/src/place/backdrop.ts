import type { ArenaFixtureView, PlaceArt } from '@void-gladiator/protocol';
import type { Picture } from '../canvas/picture.ts';
import { sketchFixture } from './fixtures.ts';
import { lightPatch, shadeFloor } from './floor-light.ts';
import { sketchFloor } from './floor.ts';
import type { PlaceLayout } from './place-layout.ts';
import { colorSketch, createSketch } from './sketch.ts';
import { sketchWallsAndStands } from './walls.ts';

/** All of a place that never changes. It is painted once. */
export interface Backdrop {
  readonly art: PlaceArt;
  readonly layout: PlaceLayout;
  readonly picture: Picture;
  /** 1 for each pixel where a spectator may show. */
  readonly seating: Uint8Array;
}

export function paintBackdrop(
  layout: PlaceLayout,
  art: PlaceArt,
  fixtures: readonly ArenaFixtureView[],
): Backdrop {
  const sketch = createSketch(layout);
  sketchFloor(sketch, art.floor);
  for (const fixture of fixtures) sketchFixture(sketch, art, fixture);
  for (const patch of art.floor.patches ?? []) lightPatch(sketch, patch);
  shadeFloor(sketch);
  const seating = sketchWallsAndStands(sketch, art);
  return { art, layout, picture: colorSketch(sketch, art), seating };
}

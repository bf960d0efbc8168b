import type { FloorArt } from '@void-gladiator/protocol';
import { toPlacePixel } from './place-layout.ts';
import type { Sketch } from './sketch.ts';

/** The steps of light in the middle of the floor, and how many fewer the middle of an edge has. */
const VIGNETTE = { centreSteps: 0.7, falloffSteps: 2.1 };
/** The steps of shade in each row below the far wall, and in each column beside the left one. */
const FAR_WALL_SHADOW = [4, 3, 1];
const LEFT_WALL_SHADOW = [2, 1];

/** Adds the vignette and the walls' shadows. The light comes from the top left. */
export function shadeFloor({ floor, light, width }: Sketch): void {
  const across = Float32Array.from({ length: floor.right - floor.left }, (_, x) =>
    shadeAt(x, floor.right - floor.left, LEFT_WALL_SHADOW),
  );
  for (let y = floor.top; y < floor.bottom; y++) {
    const steps =
      VIGNETTE.centreSteps - shadeAt(y - floor.top, floor.bottom - floor.top, FAR_WALL_SHADOW);
    for (let x = 0, index = y * width + floor.left; x < across.length; x++, index++)
      light[index] = (light[index] ?? 0) + steps - (across[x] ?? 0);
  }
}

const shadeAt = (pixel: number, size: number, shadow: readonly number[]): number =>
  VIGNETTE.falloffSteps * ((2 * pixel + 1) / size - 1) ** 2 + (shadow[pixel] ?? 0);

export function lightPatch(sketch: Sketch, patch: NonNullable<FloorArt['patches']>[number]): void {
  const { floor, light, pixelsPerUnit } = sketch;
  const centre = toPlacePixel(sketch, patch);
  const halfWidth = (patch.width * pixelsPerUnit) / 2;
  const halfHeight = (patch.height * pixelsPerUnit) / 2;
  const bottom = Math.min(floor.bottom, centre.y + halfHeight);
  for (let y = Math.max(floor.top, Math.floor(centre.y - halfHeight)); y < bottom; y++) {
    const down = (y + 0.5 - centre.y) / halfHeight;
    const middle = centre.x + (y + 0.5 - centre.y) * (patch.slant ?? 0);
    const right = Math.min(floor.right, middle + halfWidth);
    for (let x = Math.max(floor.left, Math.floor(middle - halfWidth)); x < right; x++) {
      const aside = (x + 0.5 - middle) / halfWidth;
      const squared = aside * aside + down * down;
      const index = y * sketch.width + x;
      if (squared < 1) light[index] = (light[index] ?? 0) + patch.steps * (1 - squared * squared);
    }
  }
}

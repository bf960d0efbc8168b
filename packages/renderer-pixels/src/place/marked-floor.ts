import type { Rgb } from '@void-gladiator/protocol';
import { hashNoise } from '../animation.ts';
import type { Picture } from '../canvas/picture.ts';
import { colorBrightness, mixColors } from '../canvas/rgb.ts';
import type { FloorMark, FloorMarks } from '../effects/floor-marks.ts';
import type { Backdrop } from './backdrop.ts';
import { toPlacePixel } from './place-layout.ts';

/** A copy of a backdrop, with the marks of one wave painted into it. */
export interface MarkedFloor {
  readonly marks: FloorMarks;
  readonly picture: Picture;
  paintedCount: number;
  /** How many pixels each kind of mark has covered. */
  readonly covered: Record<FloorMark['kind'], number>;
}

/** Once a kind of mark covers this share of the floor, only a champion's stain is added. */
const MAX_COVERED_SHARE = 0.12;
const CHAMPION_STAIN_UNITS = 3;
/** A stain is a little darker than the floor under it, and keeps some of the floor's colour. */
const STAIN = { brightness: 0.95, share: 0.5 };
const SCORCH_SHARE = 0.24;
/** A mark is solid out to a ragged edge near `core`, as a share of its radius, and has drops beyond. */
const OUTLINE = { core: 0.55, ragged: 0.4, reach: 1.3, dropShare: 0.14 };
/** The floor is seen at a slant, so marks are wider than they are tall. */
const FLATTENING = 1.3;

export const createMarkedFloor = ({ picture }: Backdrop, marks: FloorMarks): MarkedFloor => ({
  marks,
  picture: { ...picture, pixels: picture.pixels.slice() },
  paintedCount: 0,
  covered: { stain: 0, scorch: 0 },
});

export function paintNewMarks(marked: MarkedFloor, backdrop: Backdrop): void {
  const { left, top, right, bottom } = backdrop.layout.floor;
  const maxCovered = MAX_COVERED_SHARE * (right - left) * (bottom - top);
  for (const mark of marked.marks.list.slice(marked.paintedCount)) {
    const isChampion = mark.kind === 'stain' && mark.radius >= CHAMPION_STAIN_UNITS;
    if (isChampion || marked.covered[mark.kind] < maxCovered) paintMark(marked, backdrop, mark);
  }
  marked.paintedCount = marked.marks.list.length;
}

/** Each pixel is coloured from the clean backdrop, so marks that overlap do not add up. */
function paintMark(marked: MarkedFloor, { layout, picture }: Backdrop, mark: FloorMark): void {
  const { floor } = layout;
  const centre = toPlacePixel(layout, mark);
  const radius = mark.radius * layout.pixelsPerUnit;
  const reach = radius * OUTLINE.reach;
  const right = Math.min(floor.right, centre.x + reach);
  const bottom = Math.min(floor.bottom, centre.y + reach);
  for (let y = Math.max(floor.top, Math.floor(centre.y - reach)); y < bottom; y++) {
    for (let x = Math.max(floor.left, Math.floor(centre.x - reach)); x < right; x++) {
      const share = Math.hypot(x + 0.5 - centre.x, (y + 0.5 - centre.y) * FLATTENING) / radius;
      const isSolid = share < OUTLINE.core + OUTLINE.ragged * hashNoise(x >> 1, y);
      const isDrop = share < OUTLINE.reach && hashNoise(x, y, 1) < OUTLINE.dropShare;
      if (!isSolid && !isDrop) continue;
      const index = y * picture.width + x;
      const clean = picture.pixels[index] ?? 0;
      if (marked.picture.pixels[index] === clean) marked.covered[mark.kind]++;
      marked.picture.pixels[index] =
        mark.kind === 'stain' ? stainColor(clean, mark.color) : mixColors(clean, 0, SCORCH_SHARE);
    }
  }
}

function stainColor(floor: Rgb, victim: Rgb): Rgb {
  const dimming = (STAIN.brightness * colorBrightness(floor)) / (colorBrightness(victim) || 1);
  return mixColors(floor, mixColors(0, victim, Math.min(1, dimming)), STAIN.share);
}

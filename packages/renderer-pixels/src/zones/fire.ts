import { decorativeAnimationTick, frameAt, hashNoise } from '../animation.ts';
import { forEachCapsulePixel, type CapsulePixel } from '../canvas/capsule.ts';
import { floorPixelIndex, setPixel } from '../canvas/draw.ts';
import { PIXEL_LAYER } from '../canvas/layers.ts';
import { hazardShades } from './hazards.ts';
import type { ZonePainter } from './warnings.ts';

/** The frames of one flame. Each digit is one of a hazard's shades, and the foot is at the bottom. */
// prettier-ignore
const FLAME_FRAMES = [
  ['..1..', '..2..', '.12..', '.222.', '12321', '.232.'],
  ['.....', '.1...', '.21..', '.222.', '12321', '.232.'],
  ['...1.', '..12.', '..22.', '.232.', '.2321', '.232.'],
  ['.....', '.....', '..1..', '.121.', '.222.', '.232.'],
];
const FLAME_FOOT = { x: 2, y: 5 };
/** One flame stands in each square of this many pixels, at a place that depends on the square. */
const FLAME_SPACING = 5;
/** A strip of fire flickers slowly, or it would distract the player from moving threats. */
const FRAME_TICKS = { patch: 4, strip: 9 };

function isFlameFoot({ column, row }: CapsulePixel): boolean {
  const squareRow = Math.floor(row / FLAME_SPACING);
  const shifted = column + (squareRow % 2) * 2;
  const squareColumn = Math.floor(shifted / FLAME_SPACING);
  return (
    shifted % FLAME_SPACING === Math.floor(hashNoise(squareColumn, squareRow) * 2) &&
    row % FLAME_SPACING === Math.floor(hashNoise(squareRow, squareColumn) * 4)
  );
}

/** Paints a bed of embers, which is the part that hurts, and flames that stand on it. */
export const paintFire: ZonePainter = (context, zone, color) => {
  const shades = hazardShades(color);
  const [bed = color, ember = color] = shades;
  const time =
    decorativeAnimationTick(context) / (zone.length > 0 ? FRAME_TICKS.strip : FRAME_TICKS.patch);
  const edge = zone.radius - 1 / context.pixelsPerUnit;
  forEachCapsulePixel(context, zone, (pixel) => {
    const { index, column, row, distance } = pixel;
    setPixel(context, index, distance > edge ? ember : bed, PIXEL_LAYER.hazard);
    if (distance > edge || !isFlameFoot(pixel)) return;
    const frame = frameAt(FLAME_FRAMES, time + hashNoise(column, row) * FLAME_FRAMES.length);
    frame.forEach((line, y) => {
      for (let x = 0; x < line.length; x++) {
        const shade = shades[Number(line[x])];
        const at = floorPixelIndex(context, column + x - FLAME_FOOT.x, row + y - FLAME_FOOT.y);
        if (shade !== undefined) setPixel(context, at, shade, PIXEL_LAYER.flames);
      }
    });
  });
};

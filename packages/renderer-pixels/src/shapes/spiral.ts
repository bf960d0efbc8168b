import { vectorToTurns, wrapTurns, type Vec } from '@void-gladiator/shared';
import { circle, forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel, type ShadedBrush } from '../canvas/shades.ts';
import { dotUnits } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** Three arms that wind outward from one radius to another, over `sweep` turns. */
export interface Spiral {
  centre: Vec;
  inner: number;
  outer: number;
  sweep: number;
  spin: number;
  /** The shade of the arms where they are widest. */
  shade: number;
}

const ARMS = 3;
/** An arm's half width, in dots: at its ends, and what it gains in the middle. */
const HALF_WIDTH_DOTS = { ends: 0.4, swell: 0.85 };

export function drawSpiral(context: PixelPaintContext, spiral: Spiral, brush: ShadedBrush): void {
  const { centre, inner, outer, sweep, spin, shade } = spiral;
  const dot = dotUnits(context);
  forEachCapsulePixel(
    context,
    circle(centre, outer + dot),
    ({ index, along, across, distance }) => {
      if (distance < inner - dot) return;
      const behind = wrapTurns((spin - vectorToTurns({ x: along, y: across })) * ARMS) / ARMS;
      for (let turns = behind; turns < sweep; turns += 1 / ARMS) {
        const share = turns / sweep;
        const swell = 4 * share * (1 - share);
        const out = (distance - inner - (outer - inner) * share) / dot;
        if (Math.abs(out) > HALF_WIDTH_DOTS.ends + HALF_WIDTH_DOTS.swell * swell) continue;
        shadePixel(
          context,
          index,
          brush,
          Math.max(SHADE.dark, shade - 2.2 * (1 - swell) + Math.min(0, out) * 1.4),
        );
      }
    },
  );
}

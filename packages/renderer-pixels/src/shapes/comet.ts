import { offsetPoint, type Vec } from '@void-gladiator/shared';
import { forEachCapsulePixel } from '../canvas/capsule.ts';
import { SHADE, shadePixel, type ShadedBrush } from '../canvas/shades.ts';
import { dotUnits, snapToPixel, strokeLine } from '../canvas/strokes.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** A round head, with a tail that narrows and fades behind it. Sizes are in arena units. */
export interface Comet {
  at: Vec;
  heading: number;
  radius: number;
  length: number;
  /** How far the tail waves from side to side, and where in its wave it is, in turns. */
  wave?: { units: number; phase: number };
}

/** How much dimmer the rim is than the centre, in shades. */
const RIM_SHADES = 2;
const HEAD_SHADE = SHADE.white + 0.9;
const WAVELENGTH_UNITS = 4.5;

export function drawComet(
  context: PixelPaintContext,
  { at, heading, radius, length, wave }: Comet,
  brush: ShadedBrush,
): void {
  const head = snapToPixel(context, at);
  const dot = dotUnits(context);
  const facing = heading + 0.5;
  if (!wave) {
    const tail = offsetPoint(head, facing, length);
    strokeLine(context, head, tail, brush, { from: SHADE.white + 0.2, to: SHADE.dark - 0.4 });
  }
  const bounds = { x: head.x, y: head.y, facing, length, radius: radius + (wave?.units ?? 0) };
  forEachCapsulePixel(context, bounds, ({ index, along, across, distance }) => {
    const share = along <= 0 ? 0 : along / (length + radius);
    const sway = wave
      ? wave.units * share * Math.sin(2 * Math.PI * (along / WAVELENGTH_UNITS + wave.phase))
      : 0;
    const width = Math.max(radius * (1 - share), wave ? dot / 2 : 0);
    const out = (along <= 0 || along > length ? distance : Math.abs(across - sway)) / width;
    if (out <= 1)
      shadePixel(
        context,
        index,
        brush,
        Math.max(
          SHADE.dark,
          HEAD_SHADE * (1 - share) - RIM_SHADES * out * out - Math.min(1, 4 * share),
        ),
      );
  });
}

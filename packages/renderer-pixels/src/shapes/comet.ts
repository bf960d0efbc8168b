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
  /** Makes it fire: how far the tail waves aside, and where in its wave it is, in turns. */
  wave?: { units: number; phase: number };
}

/** The shade at the centre of the head, and how much dimmer the rim is. Fire has less white. */
const SHADES = { plain: { head: 4.6, rim: 2.3 }, fire: { head: 3.9, rim: 2.7 } };
const WAVELENGTH_UNITS = 4.5;

export function drawComet(
  context: PixelPaintContext,
  { at, heading, radius, length, wave }: Comet,
  brush: ShadedBrush,
): void {
  const head = snapToPixel(context, at);
  const dot = dotUnits(context);
  const facing = heading + 0.5;
  const shades = wave ? SHADES.fire : SHADES.plain;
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
    const shade = shades.head * (1 - share * 0.9) - shades.rim * out * out * (1 - share / 2);
    if (out <= 1) shadePixel(context, index, brush, Math.max(SHADE.dark, shade));
  });
}

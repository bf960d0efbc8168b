import type { ZoneView } from '@void-gladiator/protocol';
import { SHADE, type ShadedBrush } from '../canvas/shades.ts';
import type { PixelPaintContext } from '../paint-context.ts';

export type FriendlyZonePainter = (
  context: PixelPaintContext,
  zone: ZoneView,
  brush: ShadedBrush,
) => void;

/** The shade of a brief attack, from white to dim as it ends. Reduced motion has no flash. */
export const fadingShade = ({ motion }: PixelPaintContext, { progress }: ZoneView): number =>
  motion === 'reduced' ? SHADE.base : Math.round(SHADE.white + 0.4 - 3.6 * progress);

/** Returns the radius of a burst, which spreads fast and then slows down. */
export const spreadRadius = ({ radius, progress }: ZoneView): number =>
  radius * (1 - 0.7 * (1 - progress) ** 2);

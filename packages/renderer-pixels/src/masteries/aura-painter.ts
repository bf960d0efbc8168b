import type { Vec } from '@void-gladiator/shared';
import type { ShadedBrush } from '../canvas/shades.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** The band that an aura fills: from `radius`, outward for `depth`. Both are in arena units. */
export interface AuraRing extends Vec {
  radius: number;
  depth: number;
}

export type AuraPainter = (context: PixelPaintContext, ring: AuraRing, brush: ShadedBrush) => void;

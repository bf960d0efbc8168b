import type { PlayerView } from '@void-gladiator/protocol';
import type { Vec } from '@void-gladiator/shared';
import type { ShadedBrush } from '../canvas/shades.ts';
import type { PixelPaintContext } from '../paint-context.ts';

/** A player's shot, at the size that it is drawn. Sizes are in arena units. */
export interface DrawnShot {
  id: number;
  at: Vec;
  heading: number;
  radius: number;
  /** The length that the look gives it: more with a larger build, and less in a crowd. */
  length: number;
  /** The length of its trail: shorter near the gun and in a crowd, and 0 with light effects. */
  trail: number;
  brush: ShadedBrush;
  players: readonly PlayerView[];
}

export type ShotPainter = (context: PixelPaintContext, shot: DrawnShot) => void;

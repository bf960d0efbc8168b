import type { Rgb } from '@void-gladiator/protocol';

/**
 * Drawing layers. A pixel shows the highest layer drawn in it, whatever the order of painting, so
 * decoration never hides a threat.
 */
export const PIXEL_LAYER = {
  /** The floor, walls and stands. Light and shadows fall on this layer alone. */
  floor: 0,
  weather: 1,
  particle: 2,
  aura: 3,
  friendlyZone: 4,
  friendlyShot: 5,
  /** An enemy's zone that only slows or pulls. */
  snare: 6,
  pillar: 7,
  ally: 8,
  /** Marks that inform, such as a ward or the line of aim. */
  status: 9,
  /** This layer and those above it are threats, or must be seen as surely. */
  hazard: 10,
  /** The flames of an enemy's fire, which stand over other hazards, and the eyes in a spawn hole. */
  flames: 11,
  /** Also a gladiator's hearts, and the outline of a small enemy. */
  pickup: 12,
  enemy: 13,
  player: 14,
  /** A gladiator's sprite is much larger than their hit circle, so it must not hide a near miss. */
  hostileShot: 15,
} as const;

export type PixelLayer = (typeof PIXEL_LAYER)[keyof typeof PIXEL_LAYER];

export interface PixelBrush {
  color: Rgb;
  layer: PixelLayer;
}

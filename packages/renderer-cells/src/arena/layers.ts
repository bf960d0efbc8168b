import type { Rgb } from '@void-gladiator/protocol';

/**
 * Drawing layers. A cell shows the highest layer drawn in it, so decoration never hides a threat.
 */
export const LAYER = {
  floor: 0,
  vent: 1,
  particle: 2,
  friendlyZone: 3,
  pillar: 4,
  label: 5,
  banner: 6,
  hazard: 7,
  pickup: 8,
  shield: 9,
  enemy: 10,
  shot: 11,
  hostileShot: 12,
  player: 13,
} as const;

export type ArenaLayer = (typeof LAYER)[keyof typeof LAYER];

/** The colour, layer and style with which a glyph is drawn in the arena. */
export interface ArenaBrush {
  color: Rgb;
  layer: ArenaLayer;
  bold?: boolean;
  /** A solid background colour. Unlike lighting, it shows at every colour depth. */
  bg?: Rgb;
}

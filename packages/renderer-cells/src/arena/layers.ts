import type { Rgb } from '@void-gladiator/protocol';

/**
 * Drawing layers. A cell shows the highest layer drawn in it, so decoration never hides a threat.
 */
export const LAYER = {
  floor: 0,
  vent: 1,
  weather: 2,
  particle: 3,
  aura: 4,
  /** The players' fire, and their attacks that fall, spread or turn. */
  friendlyArea: 5,
  friendlyShot: 6,
  /** The players' beams, blasts and nets, and enemy zones that only slow or pull. */
  friendlyZone: 7,
  pillar: 8,
  label: 9,
  ally: 10,
  /** Text beside a gladiator or a zone. */
  caption: 11,
  hazard: 12,
  pickup: 13,
  shield: 14,
  enemy: 15,
  /** A player's shot whose look has no style, as in older replays. */
  shot: 16,
  hostileShot: 17,
  player: 18,
} as const;

export type ArenaLayer = (typeof LAYER)[keyof typeof LAYER];

/** The colour, layer and style with which a glyph is drawn in the arena. */
export interface ArenaBrush {
  color: Rgb;
  layer: ArenaLayer;
  bold?: boolean;
  /** A solid background colour. Unlike lighting, it shows at every colour depth. */
  bg?: Rgb;
  /** Lights each drawn cell at this level, so that a thin line glows. It needs truecolor. */
  lightLevel?: number;
}

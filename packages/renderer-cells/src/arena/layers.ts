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
  /** The players' beams, blasts and nets. */
  friendlyZone: 7,
  /** The floor around a gladiator, which is kept clear of every lower layer. */
  clearFloor: 8,
  /** An enemy's zone that only slows or pulls. */
  slowingZone: 9,
  pillar: 10,
  label: 11,
  ally: 12,
  /** Text beside a gladiator or a zone. */
  caption: 13,
  hazard: 14,
  pickup: 15,
  shield: 16,
  enemy: 17,
  /** A player's shot whose look has no style, as in older replays. */
  shot: 18,
  gladiator: 19,
  hostileShot: 20,
  /** The `@` or number at a gladiator's centre. */
  gladiatorMark: 21,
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

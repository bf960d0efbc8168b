/** A colour, as 0xRRGGBB. */
export type Rgb = number;

/**
 * The sprites, glyphs and colours of everything in the arena. Each `look` field in a View is a key
 * into one of these tables. Replays store a copy, so these field names must not change.
 */
export interface Looks {
  /** The sprites of gladiators and enemies. */
  actors: Readonly<Record<string, ActorLook>>;
  shots: Readonly<Record<string, ShotLook>>;
  zones: Readonly<Record<string, ZoneLook>>;
  /** The icons of pickups and cards. */
  icons: Readonly<Record<string, IconLook>>;
  floors: Readonly<Record<string, FloorLook>>;
}

/** A Unicode version and an ASCII version of the same art. Every glyph is one cell wide. */
export interface GlyphVariants<T> {
  unicode: T;
  ascii: T;
}

/** Rows of equal width, centred on the actor and facing right. A space is transparent. */
export type Sprite = readonly string[];

/** How a gladiator or an enemy is drawn. */
export interface ActorLook {
  color: Rgb;
  small: GlyphVariants<Sprite>;
  /** The sprite for windows that scale the arena by 1.5 or more. */
  large: GlyphVariants<Sprite>;
  /** These glyphs of the sprite are drawn in white: a gladiator's `@`, a boss's eye. */
  core: string;
  /** Whether the sprite is mirrored when the actor faces left. */
  turns: boolean;
  /**
   * A two-frame animation. In every other frame, each pair's first glyph is drawn as its second.
   */
  flutter?: readonly string[];
  /** The radius of the light that the actor casts on the floor, in units; 0 for none. */
  glow: number;
}

export interface ShotLook {
  color: Rgb;
  /** One glyph, or four for a shot that shows its direction, in the order `-`, `\`, `|`, `/`. */
  glyphs: GlyphVariants<string>;
  /** The length of the dotted trail behind the shot, in units; 0 for none. */
  trail: number;
}

/** How a hazard, an attack warning or an area effect is drawn. */
export interface ZoneLook {
  color: Rgb;
  /**
   * - `sight`: a dotted aim line
   * - `lane`: a lit strip with chevrons, before a lunge
   * - `strike`: a ring that fills up, then an impact
   * - `fire`: a ring, then flames
   * - `beam`: a dotted line, then a solid ray
   * - `blast`: a burst that spreads and fades
   * - `web`: a ring, then a mesh that holds or slows
   * - `target`: brackets that close on a spot
   */
  style: 'sight' | 'lane' | 'strike' | 'fire' | 'beam' | 'blast' | 'web' | 'target';
}

export interface IconLook {
  color: Rgb;
  glyph: GlyphVariants<string>;
}

export interface FloorLook {
  ground: Rgb;
  /** The colour of the faint marks on the floor that make movement visible. */
  grain: Rgb;
  /** The colour of the walls, pillars and vents. */
  wall: Rgb;
}

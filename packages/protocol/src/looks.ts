/** 0xRRGGBB. */
export type Rgb = number;

/** How things are drawn. It is handed to the renderer beside the View, whose `look`s are its keys. */
export interface Looks {
  /** Gladiators and enemies. */
  actors: Readonly<Record<string, ActorLook>>;
  shots: Readonly<Record<string, ShotLook>>;
  zones: Readonly<Record<string, ZoneLook>>;
  /** Pickups, and the marks on cards. */
  icons: Readonly<Record<string, IconLook>>;
  floors: Readonly<Record<string, FloorLook>>;
}

/** One thing in both glyph sets. Every glyph is one cell wide. */
export interface Glyphs<T> {
  unicode: T;
  ascii: T;
}

/** Rows of equal width, centred on the actor and facing right. A space is transparent. */
export type Sprite = readonly string[];

export interface ActorLook {
  color: Rgb;
  small: Glyphs<Sprite>;
  /** For windows that scale the arena by 1.5 or more. */
  large: Glyphs<Sprite>;
  /** These glyphs of the sprite are drawn in white: a gladiator's `@`, a boss's eye. */
  core: string;
  /** Whether the sprite is mirrored when the actor faces left. */
  turns: boolean;
  /** Pairs of glyphs: on every other beat the first of a pair is drawn as the second. */
  flutter?: readonly string[];
  /** The radius of the light that it casts on the floor, in units; 0 for none. */
  glow: number;
}

export interface ShotLook {
  color: Rgb;
  /** One glyph, or four for a shot that shows its direction: across, falling, upright, rising. */
  glyphs: Glyphs<string>;
  /** The length of the dotted trail behind it, in units; 0 for none. */
  trail: number;
}

export interface ZoneLook {
  color: Rgb;
  /**
   * - `sight`: a dotted aim line
   * - `lane`: a lit strip with chevrons, before a lunge
   * - `strike`: a ring that fills up, then a blow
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
  glyph: Glyphs<string>;
}

export interface FloorLook {
  ground: Rgb;
  /** The faint marks on the ground that make motion visible. */
  grain: Rgb;
  /** Also the stone of its pillars and vents. */
  wall: Rgb;
}

/** A colour, as 0xRRGGBB. */
export type Rgb = number;

/**
 * The sprites, glyphs and colours of everything in the arena. Each `look` field in a View is a key
 * into one of these tables. Replays store a copy, so these field names must not change.
 */
export interface Looks {
  /** The sprites of gladiators, allies and enemies. */
  actors: Readonly<Record<string, ActorLook>>;
  shots: Readonly<Record<string, ShotLook>>;
  zones: Readonly<Record<string, ZoneLook>>;
  /** The icons of pickups and cards, and the mark and colour of each school. */
  icons: Readonly<Record<string, IconLook>>;
  floors: Readonly<Record<string, FloorLook>>;
  /** By school id. Older replays lack this, and the two colours below. */
  masteries?: Readonly<Record<string, MasteryLook>>;
  /** The colour of lightning that leaps between enemies. */
  lightning?: Rgb;
  /** The colour of the flames on a burning enemy. */
  burning?: Rgb;
}

/** A Unicode version and an ASCII version of the same art. Every glyph is one cell wide. */
export interface GlyphVariants<T> {
  unicode: T;
  ascii: T;
}

/** Rows of equal width, centred on the actor and facing right. A space is transparent. */
export type Sprite = readonly string[];

/** How a gladiator, an ally or an enemy is drawn. */
export interface ActorLook {
  color: Rgb;
  small: GlyphVariants<Sprite>;
  /** The sprite for windows that scale the arena by 1.5 or more. */
  large: GlyphVariants<Sprite>;
  /** These glyphs of the sprite are drawn in white, or in `markColor`: an eye, a weapon. */
  core: string;
  /** The colour of an elite's or a boss's core glyphs and glow. Older replays lack this. */
  markColor?: Rgb;
  /** Whether the sprite is mirrored when the actor faces left. */
  turns: boolean;
  /**
   * A two-frame animation. In every other frame, each pair's first glyph is drawn as its second.
   */
  flutter?: readonly string[];
  /** The radius of the light that the actor casts on the floor, in units; 0 for none. */
  glow: number;
}

/**
 * The shapes of the players' shots. All grow with the shot's radius, and none covers a threat.
 * - `streak`: a glyph with a straight trail
 * - `zigzag`: a glyph with a jagged trail
 * - `ripple`: a glyph with a wavy trail
 * - `sword`: a blade that flies point first
 * - `javelin`: a plain shaft
 * - `spoke`: a sword that points away from the gladiator whom it orbits
 * - `crescent`: an arc across the shot's path
 * - `disc`: a spinning wheel
 * - `ball`: a glowing sphere
 * - `flame`: a blob of fire, which merges with its neighbours
 */
export const SHOT_STYLES = [
  'streak',
  'zigzag',
  'ripple',
  'sword',
  'javelin',
  'spoke',
  'crescent',
  'disc',
  'ball',
  'flame',
] as const;

export type ShotStyle = (typeof SHOT_STYLES)[number];

export interface ShotLook {
  color: Rgb;
  /** One glyph, or four for a shot that shows its direction, in the order `-`, `\`, `|`, `/`. */
  glyphs: GlyphVariants<string>;
  /** The length of the dotted trail behind the shot, in units; 0 for none. */
  trail: number;
  /** Without a style, the shot is one glyph that is drawn over enemies. */
  style?: ShotStyle;
}

/**
 * The shapes of zones.
 * - `sight`: a dotted aim line
 * - `lane`: a lit strip with chevrons, before a lunge
 * - `strike`: a ring that fills up, then an impact
 * - `fire`: a ring, then flames
 * - `beam`: a dotted line, then a solid ray
 * - `blast`: a burst that spreads and fades
 * - `web`: a ring, then a mesh that holds or slows
 * - `target`: brackets that close on a spot
 * - `bolt`: lightning from the sky
 * - `column`: a shaft of light that comes down and bursts
 * - `meteor`: a fireball that comes down at a slant and bursts
 * - `spear`: a spear from the stands, which sticks in the floor
 * - `pelt`: a handful of small things from the stands
 * - `flare`: a ring of flames that spreads
 * - `pool`: a patch of low fire
 * - `ripples`: thin rings that spread
 * - `vortex`: spiral arms that turn
 * - `claws`: three slashes
 * - `pull`: arrows that stream toward the centre
 */
export const ZONE_STYLES = [
  'sight',
  'lane',
  'strike',
  'fire',
  'beam',
  'blast',
  'web',
  'target',
  'bolt',
  'column',
  'meteor',
  'spear',
  'pelt',
  'flare',
  'pool',
  'ripples',
  'vortex',
  'claws',
  'pull',
] as const;

/** How a hazard, an attack warning or an area effect is drawn. */
export interface ZoneLook {
  color: Rgb;
  style: (typeof ZONE_STYLES)[number];
}

export interface IconLook {
  color: Rgb;
  glyph: GlyphVariants<string>;
  /** A minor pickup, such as a coin, is common. It has no sparkles, and never covers a threat. */
  minor?: boolean;
}

export const AURA_STYLES = ['arcs', 'flames', 'star', 'swirl', 'dome', 'laurel'] as const;
export const WEATHER_STYLES = ['rain', 'embers', 'gusts', 'petals'] as const;

/** How a mastery is shown, in the colour of its school's icon. */
export interface MasteryLook {
  /** The shape around the gladiator. */
  aura: (typeof AURA_STYLES)[number];
  /** The faint particles that drift across the whole arena. */
  weather?: (typeof WEATHER_STYLES)[number];
  /** What the spectators hold up. */
  heldByCrowd?: GlyphVariants<string>;
}

export interface FloorLook {
  ground: Rgb;
  /** The colour of the faint marks on the floor that make movement visible. */
  grain: Rgb;
  /** Those marks, as a tile that repeats. Without one, as in older replays, they are dots. */
  pattern?: GlyphVariants<Sprite>;
  /** The colour of the walls, pillars and vents. */
  wall: Rgb;
}

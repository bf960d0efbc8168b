import type { Rgb } from './looks.ts';
import type { PlaceArt } from './place-art.ts';

/**
 * The pixel art of the arena, under the same ids as in `Looks`. Replays store none of it: they are
 * drawn with today's art, and an id that has no art is drawn as a disc in its look's colour.
 */
export interface PixelArt {
  /** Gladiators, allies and enemies. */
  actors: Readonly<Record<string, ActorSprite>>;
  /** A shot without a sprite is drawn from its look's style. `ID-diagonal` points down and right. */
  shots: Readonly<Record<string, PixelSprite>>;
  pickups: Readonly<Record<string, PixelSprite>>;
  /** By the View's `floor`. */
  places: Readonly<Record<string, PlaceArt>>;
  /** The large pictures on cards, by their key in `Looks.icons`. */
  emblems: Readonly<Record<string, PixelSprite>>;
  /** By gladiator: the pictures of their gun and their special on the title. */
  weapons: Readonly<Record<string, { gun: PixelSprite; special: PixelSprite }>>;
}

/** Sprites are drawn for this many pixels to an arena unit. */
export const SPRITE_PIXELS_PER_UNIT = 2;

/**
 * One picture, as rows of equal width. Each character is a key of the sprite's palette, and `.` is
 * transparent. It is centred on the thing that it shows, and faces right.
 */
export type SpriteRows = readonly string[];

export type SpritePalette = Readonly<Record<string, Rgb>>;

/** An animation that loops. All its frames have the same size. */
export interface PixelSprite {
  palette: SpritePalette;
  frames: readonly SpriteRows[];
}

export type ActorAnimation = 'idle' | 'move' | 'windup' | 'strike';

/** The painter adds an outline and a shadow, so the rows hold neither. */
export interface ActorSprite {
  palette: SpritePalette;
  /** Every frame of every animation has the same size. A gladiator winds up to use the special. */
  animations: Readonly<Record<ActorAnimation, readonly SpriteRows[]>>;
  /** Whether the sprite is mirrored when the actor faces left. */
  turns: boolean;
  /** The actor's main colour, for its spawn marker, the wards that it casts, and its death. */
  color: Rgb;
  /** The palette keys of a gladiator's armour: light, middle, dark. A trim recolours them. */
  armour?: string;
  /** How an elite or a boss dies. Without this, it shatters. */
  death?: SpriteDeath;
}

export type DeathStyle = 'burn' | 'crumble' | 'implode' | 'shatter' | 'sink' | 'topple';

export interface SpriteDeath {
  style: DeathStyle;
  /**
   * A piece that `burn` and `crumble` leave whole, such as a crown. It starts at the top of the
   * first idle frame, in the middle.
   */
  relic?: SpriteRows;
}

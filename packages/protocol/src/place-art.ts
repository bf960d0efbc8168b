import type { Vec } from '@void-gladiator/shared';
import type { Rgb } from './looks.ts';
import type { SpritePalette, SpriteRows } from './pixel-art.ts';

/**
 * The floor, walls and stands of one act. Its rows of text use one palette, whose keys are ASCII.
 * Except in tiles, `+` and `-` make what is there one step lighter or darker. Positions and sizes
 * are in arena units, unless they say otherwise.
 */
export interface PlaceArt {
  palette: SpritePalette;
  /** The floor's usual colour, which things fade to. */
  ground: Rgb;
  /** The colours that each step of light and of shade moves toward. */
  light: Rgb;
  shade: Rgb;
  floor: FloorArt;
  wall: WallArt;
  /** The tile of one tier of seats, from its foot upward. */
  stands: SpriteRows;
  crowd?: CrowdArt;
  /** The foot of the sprite is the foot of the circle. A pillar of another radius is a disc. */
  pillar?: { radius: number; rows: SpriteRows };
  /** A vent is a disc of this tile, inside a rim whose rows run inward. */
  vent: { bars: SpriteRows; rim: SpriteRows };
}

/** The parts of a floor, in the order in which they are painted. */
export interface FloorArt {
  /** Tiles of one size. Each place on the floor takes one of them at random. */
  tiles: readonly SpriteRows[];
  /** Whether every other row of tiles is shifted by half a tile, like bricks. */
  isStaggered?: boolean;
  /** A tile that runs round the floor's edge, with its rows running inward. */
  border?: SpriteRows;
  /** Wavy ridges, which leave a circle in the middle of the arena clear. */
  ripples?: { spacingPixels: number; clearRadius: number };
  /** Crooked lines. `rows` is stamped at each step. */
  veins?: readonly { rows: SpriteRows; count: number; length: number }[];
  /** Bands round the middle of the arena. The rows run inward, and repeat `repeats` times. */
  rings?: readonly { rows: SpriteRows; radius: number; width: number; repeats: number }[];
  /** Small things strewn at random. */
  specks?: readonly { rows: SpriteRows; count: number }[];
  decals?: readonly (Vec & { rows: SpriteRows })[];
  /** Soft ellipses of light, or of shade if `steps` is negative. `slant` leans them to the right. */
  patches?: readonly (Vec & { width: number; height: number; steps: number; slant?: number })[];
}

export interface WallArt {
  /** The far wall's tile, from its top to its foot. A low wall leaves out rows above the foot. */
  face: SpriteRows;
  /** The tile of the other three walls, seen from above. Its rows run away from the floor. */
  top: SpriteRows;
  /** Gates, banners and the like on the far wall, centred on each of `xs`. */
  ornaments: readonly WallOrnament[];
}

export interface WallOrnament {
  rows: SpriteRows;
  xs: readonly number[];
  /** How many of its rows are above the wall's top. Without this, it stands at the wall's foot. */
  rise?: number;
}

/** `hold` shows the colour of a mastery, and `flag` a cloth of the spectator's own. */
export type SpectatorPose = 'sit' | 'stand' | 'cheer' | 'flag' | 'hold';

export interface CrowdArt {
  /**
   * Frames of one size. `H` is hair, `S` skin, `C` clothes, `c` their shade,
   * and `X` what is held up.
   */
  poses: Readonly<Record<SpectatorPose, readonly SpriteRows[]>>;
  hair: readonly Rgb[];
  skin: readonly Rgb[];
  clothes: readonly Rgb[];
}

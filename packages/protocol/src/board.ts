// A board of Proofs, as it is drawn. It is never stored or sent. Its texts are read as a screen's
// are, so a pack's go through `escapeBraces`.
import type { Direction } from './command.ts';
import type { Glyphs, Rgb } from './looks.ts';
import type { Hint, Tone } from './screen.ts';

/** Cells count from 0 at the top left. */
export interface BoardCell {
  x: number;
  y: number;
}

export interface BoardView {
  /** The header: what this is on the left, and `status` on the right. */
  title: string;
  subtitle: string;
  status: string;
  width: number;
  height: number;
  /** In a cell, a later one lies on an earlier one. */
  tiles: PlacedTile[];
  /** What the last turn set off, and how long ago. The renderer animates from these alone. */
  flashes: BoardFlash[];
  ageTicks: number;
  cursor: BoardCell | null;
  /** A board too large for the window scrolls to keep this cell in sight. */
  focus: BoardCell;
  /** From top to bottom, in 20 columns and 20 rows at the smallest window. */
  side: SidePanelPart[];
  /** Under the board. It has two rows, less one if the hints need two. */
  message: { text: string; tone: Tone } | null;
  hints: Hint[];
}

export type Tile = ThingTile | WordTile | { type: 'block' };

export interface ThingTile {
  type: 'thing';
  name: string;
  look: ThingLook;
  /** Where it will step by itself, if it will. */
  heading: Direction | 'wait' | null;
  /** One character, shared by a plate and its gates; or empty. */
  channel: string;
  isYou: boolean;
  isFrail: boolean;
}

export interface WordTile {
  type: 'word';
  text: string;
  color: Rgb;
  /** Set while it is part of a rule. */
  isLit: boolean;
}

/** Four columns by two rows. A space is transparent. */
export interface ThingLook {
  color: Rgb;
  /** Fills the cell behind the sprite, and behind whatever stands on it. */
  ground?: Rgb;
  sprite: Glyphs<readonly [string, string]>;
  /** For cells of twice the size: eight rows of eight, `#` in its colour, `+` lighter, `-` darker. */
  pixels?: readonly string[];
}

export interface PlacedTile extends BoardCell {
  tile: Tile;
  /** Where the last turn moved it from. */
  from?: BoardCell;
}

export interface BoardFlash extends BoardCell {
  kind: 'bump' | 'change' | 'splash' | 'burn' | 'slay' | 'crumble' | 'rule' | 'gate' | 'win';
}

export type SidePanelPart =
  | { type: 'gap' }
  | { type: 'heading'; text: string }
  /** Wrapped to fit. With a `region` it is a button. */
  | { type: 'text'; text: string; tone: Tone; region?: string }
  /** As many as fit. One that has just been broken is struck out. */
  | { type: 'rules'; rules: RuleLine[] }
  /** Four tiles to a row, each a hit region named by its id. It scrolls to the selected one. */
  | { type: 'palette'; items: { id: string; tile: Tile }[]; selected: number };

export interface RuleLine {
  words: { text: string; color: Rgb }[];
  change: 'formed' | 'broken' | null;
}

/** No animation lasts longer, so an age need not count past it. */
export const MAX_FLASH_TICKS = 24;

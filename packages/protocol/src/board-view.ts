// What the renderer needs to draw a board of Proofs, the puzzle mode. It is never stored or sent.
// Its texts use the `{dash}` placeholders of screen-view.ts, so text from a pack must first go
// through `escapeBraces`.
import type { Direction } from './command.ts';
import type { GlyphVariants, Rgb } from './looks.ts';
import type { KeyHint, MenuItem, TextTone } from './screen-view.ts';

/** A position on the board. The top left cell is (0, 0). */
export interface BoardCell {
  x: number;
  y: number;
}

export interface BoardView {
  /** The header shows `title` and `subtitle` on the left, and `status` on the right. */
  title: string;
  subtitle: string;
  status: string;
  /** The world's colour, for the subtitle and the frame. A pack chose it, so it may be very dark. */
  color?: Rgb | null;
  width: number;
  height: number;
  /** Tiles in the same cell are drawn in order, so a later tile covers an earlier one. */
  tiles: PlacedTile[];
  /**
   * The animations that the last turn started. The renderer keeps no animation state of its own.
   */
  cellAnimations: CellAnimation[];
  /** The ticks since the last turn, which set how far the animations have got. */
  ageTicks: number;
  /** What the player last did, for its sound. Absent on a board that is not being played. */
  lastAction?: BoardAction;
  /** The ids of the last turn's sound effects that no animation implies, such as a noun's own. */
  sounds?: readonly string[];
  /** Absent on a board that is not being played. */
  progress?: { moves: number; isWon: boolean };
  /** The editor's cursor. */
  cursor: BoardCell | null;
  /** The cell that a hinted move leads to. It is marked as the cursor is. */
  hintedCell?: BoardCell | null;
  /** A board too large for the window scrolls to keep this cell in sight. */
  focus: BoardCell;
  /**
   * The side panel, from top to bottom. In the smallest window it has 20 rows of 17 columns or more.
   * Without a palette it may go below a wide board, where tabs and buttons are not shown.
   */
  side: SidePanelPart[];
  /**
   * Set on a board that is being edited: what a click on a cell can do. The terminal has keys and a
   * right button for these, and does not show them.
   */
  tools?: { items: MenuItem[]; selected: number };
  /** Set while a search runs. The side panel does nothing, and the message changes on every tick. */
  isSearching?: true;
  /** The message under the board. It gets two rows, or one if the key hints need two. */
  message: { text: string; tone: TextTone } | null;
  hints: KeyHint[];
}

export interface BoardAction {
  /** Rises with each action, so that two steps in a row can be told apart. */
  count: number;
  /** A `wait` is any turn in which the player moved nothing. */
  kind: 'start' | 'step' | 'push' | 'wait' | 'undo' | 'restart';
}

/** Something drawn in a cell of the board. A `block` is fixed terrain. */
export type BoardTile = ThingTile | WordTile | { type: 'block' };

/** An object on the board, such as a rock, as opposed to the word ROCK. */
export interface ThingTile {
  type: 'thing';
  name: string;
  look: ThingLook;
  /** The next move of a thing that moves by itself, or the way that one such as a conveyor acts. */
  heading: Direction | 'wait' | null;
  /** One character that labels a pressure plate and the gates that it opens, or an empty string. */
  channel: string;
  isYou: boolean;
  isFrail: boolean;
}

export interface WordTile {
  type: 'word';
  text: string;
  color: Rgb;
  /** True while the word is part of an active rule. */
  isInRule: boolean;
  /** A rule about TEXT can set these two, which mean the same as for a thing. */
  isYou?: boolean;
  heading?: ThingTile['heading'];
}

export const isYouTile = (tile: BoardTile): boolean => tile.type !== 'block' && tile.isYou === true;

/** How an object on a Proofs board, such as a rock, is drawn. */
export interface ThingLook {
  color: Rgb;
  /** A background colour for the cell. It also shows behind anything that stands on this thing. */
  ground?: Rgb;
  /** Two rows of four characters. A space is transparent. */
  sprite: GlyphVariants<readonly [string, string]>;
  /** An 8 by 8 sprite for large cells: `#` is the base colour, `+` is lighter and `-` is darker. */
  pixels?: readonly string[];
  /** The character that a pack gives a noun of its own. It shows wherever `pixels` do not. */
  glyph?: string;
}

export interface PlacedTile extends BoardCell {
  tile: BoardTile;
  /** The cell that the tile moved from in the last turn, if it moved. */
  from?: BoardCell;
  /** The cells that follow `from`, unless the move was one step at the start of the turn. */
  route?: readonly Waypoint[];
}

/** A cell on a tile's way. The tile leaves the cell before at `startTicks` after the turn. */
export interface Waypoint extends BoardCell {
  startTicks: number;
  endTicks: number;
  /** The tile is teleported here, and crosses no cell between. */
  isJump: boolean;
}

/**
 * A short animation on one cell. `bump` is a blocked move, `change` a transform, and `appear` a new
 * piece. `splash`, `burn`, `slay`, `unlock` and `vanish` are destruction by SINK, HOT, DEFEAT, OPEN
 * with SHUT, and a pack's own effect.
 */
export interface CellAnimation extends BoardCell {
  kind:
    | 'bump'
    | 'change'
    | 'splash'
    | 'burn'
    | 'slay'
    | 'crumble'
    | 'rule'
    | 'gate'
    | 'win'
    | 'unlock'
    | 'vanish'
    | 'appear'
    | 'teleport';
  /** How long it waits for a tile that is still on its route to the cell. */
  delayTicks?: number;
  /** The way that a `bump` tried to go. */
  direction?: Direction;
  /** What was destroyed, transformed or crumbled here. It is no longer among the tiles. */
  lost?: Pick<PlacedTile, 'tile' | 'from' | 'route'>;
}

export type SidePanelPart =
  | { type: 'gap' }
  | { type: 'heading'; text: string }
  /** Word-wrapped text. */
  | { type: 'text'; text: string; tone: TextTone }
  /** The trays of the palette, each clickable by its id. A tray's key is its number. */
  | { type: 'tabs'; items: MenuItem[]; selected: number }
  | { type: 'buttons'; buttons: SidePanelButton[] }
  /** The rules, cut to as many as fit. One that is cancelled, or has just been broken, is struck out. */
  | { type: 'rules'; rules: RuleLine[] }
  /** These get the room that the rules leave. The scene must let Tab show each in the message. */
  | { type: 'explanations'; explanations: WordExplanation[] }
  /** The Workshop's brushes, four to a row, each clickable by its id. It scrolls to `selected`. */
  | { type: 'palette'; items: { id: string; tile: BoardTile }[]; selected: number };

export interface SidePanelButton extends Required<KeyHint> {
  /** Set on a switch. */
  isOn?: boolean;
  isAvailable: boolean;
}

/** One rule in the side panel, such as ROCK IS PUSH. */
export interface RuleLine {
  words: { text: string; color: Rgb }[];
  /** Whether the last turn formed or broke this rule. */
  change: 'formed' | 'broken' | null;
  /** Its sentence is on the board, but a NOT cancels it. */
  isCancelled?: boolean;
}

/** What a pack's own property means. */
export interface WordExplanation {
  word: string;
  color: Rgb;
  text: string;
}

/** The length of the longest board animation. `BoardView.ageTicks` need not count any higher. */
export const MAX_BOARD_ANIMATION_TICKS = 24;

import type { PlayerAction, Direction } from './command.ts';
import type { Frame } from './frame.ts';

/** What a key can be bound to. */
export const CONTROLS = [
  'up',
  'left',
  'down',
  'right',
  'dash',
  'special',
  'fire',
  'pause',
  'stop',
  'quit',
] as const;
export type Control = (typeof CONTROLS)[number];

/** Each control's main key, then its spares: a small letter, or a name such as `space`. */
export type Bindings = Readonly<Record<Control, readonly [string, ...string[]]>>;

/** The key to show for each control, as a player would call it: `K`, `Space`. */
export type KeyLabels = Readonly<Record<Control, string>>;

/** What menus take. Local only: never recorded or sent. */
export type UiCommand =
  | { type: 'step'; direction: Direction }
  | { type: 'confirm' }
  /** The dash key. */
  | { type: 'cancel' }
  /** The pause key. */
  | { type: 'back' }
  | { type: 'quit' }
  /** In `capture` mode, a key by its name, whatever it is bound to. In `board`, any other key. */
  | { type: 'key'; key: string }
  /** In `text` mode, what was typed or pasted. It has no line breaks or other controls. */
  | { type: 'text'; text: string }
  /** In `text` mode: the character before the cursor, or everything. */
  | { type: 'erase'; reach: 'character' | 'line' }
  /** The pointer, over the region of a menu item or card with this id. */
  | { type: 'hover'; region: string }
  | { type: 'click'; region: string }
  /** In `board` mode: the pointer moving with its left button down, and its right button. */
  | { type: 'drag'; region: string }
  | { type: 'right_click'; region: string }
  /** The window was resized, suspended or left: a solo fight should pause. */
  | { type: 'focus_lost' };

/**
 * A fight holds keys and yields actions. In a menu each press or repeat is one UI command.
 * `capture` is a menu that wants to know which key was pressed, not what it means.
 * In `text` every character is itself, and the arrows, Tab, Enter and Escape work the menu.
 * On a `board` the move keys step, the dash key and Z cancel, and most others come by name.
 */
export type InputMode = 'fight' | 'menu' | 'capture' | 'text' | 'board';

/** All that one player did during one tick. */
export interface Input {
  actions: PlayerAction[];
  ui: UiCommand[];
  /**
   * Milliseconds since the dash, special, fire or a confirm key was last down or repeating, not
   * counting this tick's own presses. A menu that opens in mid-fight waits for them to go quiet.
   */
  quietMs: number;
}

/** The most characters that any text field accepts. */
export const MAX_TYPED_LENGTH = 65_536;

/** One player's hands: a keyboard, or a bot. Polled once a tick with what that player now sees. */
export interface InputSource {
  poll(mode: InputMode, frame: Frame): Input;
}

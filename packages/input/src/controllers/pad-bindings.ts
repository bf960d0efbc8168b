// What each button of a gamepad does. As with keys, the special confirms and the dash cancels.
import { DIRECTIONS, type Frame, type InputMode, type UiCommand } from '@void-gladiator/protocol';
import type { FightControl } from '../binding-lookup.ts';
import type { PadButton } from './pad-reader.ts';

type ByButton<T> = Readonly<Partial<Record<PadButton, T>>>;

const MUTE_BUTTON = 'Select';

/** The shoulders and triggers repeat the face buttons, for a right thumb that is busy aiming. */
const FIGHT_BUTTONS: ByButton<FightControl> = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, { type: 'move', direction }])),
  B: { type: 'dash' },
  LB: { type: 'dash' },
  LT: { type: 'dash' },
  A: { type: 'special' },
  RB: { type: 'special' },
  X: { type: 'fire' },
  RT: { type: 'fire' },
  Start: { type: 'pause' },
};

/** These work in a text field and on the rebinding screen too, so a pad can always leave them. */
const MENU_BUTTONS: ByButton<UiCommand> = {
  ...Object.fromEntries(
    DIRECTIONS.flatMap((direction) =>
      [direction, `stick_${direction}`].map((button) => [button, { type: 'step', direction }]),
    ),
  ),
  A: { type: 'confirm' },
  B: { type: 'cancel' },
  Start: { type: 'back' },
};

const key = (name: string): UiCommand => ({ type: 'key', key: name });

const BOARD_BUTTONS: ByButton<UiCommand> = {
  ...MENU_BUTTONS,
  X: key('space'),
  Y: key('r'),
  LB: key('x'),
  RB: key('tab'),
  LT: key('v'),
  RT: key('t'),
  Select: key('h'),
  L3: key('m'),
};

/** Each letter has the same button here as on a board, since a hint names only one. */
const LETTER_BUTTONS: ByButton<UiCommand> = {
  X: key('o'),
  Y: key('g'),
  LB: key('x'),
  RT: key('t'),
};

/** The Index is in `board` mode too, but has no board, nothing to undo, and keys of its own. */
const INDEX_BUTTONS: ByButton<UiCommand> = {
  ...MENU_BUTTONS,
  ...LETTER_BUTTONS,
  B: { type: 'back' },
  Select: key('h'),
};

export const lookUpPadFightControl = (button: PadButton): FightControl =>
  FIGHT_BUTTONS[button] ?? { type: 'none' };

/** Returns the command that a button gives on what is showing, or `null` if it gives none. */
export function lookUpPadCommand(
  button: PadButton,
  mode: InputMode,
  frame: Frame | undefined,
): UiCommand | null {
  if (mode === 'board') return (frame?.board ? BOARD_BUTTONS : INDEX_BUTTONS)[button] ?? null;
  if (button === MUTE_BUTTON) return { type: 'mute' };
  if (mode === 'fight') return null;
  return MENU_BUTTONS[button] ?? ((mode === 'menu' && LETTER_BUTTONS[button]) || null);
}

/** The button that stands for each key of `board` mode, by the key's name, such as `r` or `space`. */
export const PAD_BUTTON_BY_BOARD_KEY: Readonly<Record<string, string>> = Object.fromEntries(
  [BOARD_BUTTONS, INDEX_BUTTONS]
    .flatMap((buttons) => Object.entries(buttons))
    .flatMap(([button, command]) => (command.type === 'key' ? [[command.key, button]] : [])),
);

// In menu mode, a held direction key repeats, and every other key acts once for each press.
import type { BoardLetter, UiCommand } from '@void-gladiator/protocol';
import type { DevicePointerEvent } from '../devices/device-events.ts';
import type { InputModeEvent } from '../devices/device-state.ts';
import { isNewPress, isPressOrRepeat, type NamedKeystroke } from '../devices/keystroke.ts';
import { lookUpMenuCommand } from '../binding-lookup.ts';
import type { Keymap } from '../layouts/keymap.ts';
import type { PressedKey } from '../layouts/pressed-key.ts';

/** A menu's extra actions use these: open, ghost, export and text. As on a board, a control never has one. */
const MENU_LETTERS: readonly BoardLetter[] = ['o', 'g', 'x', 't'];

/** The options shared by the menu, capture, text and board modes. */
export interface UiModeOptions {
  keymap: () => Keymap;
  /** Returns the name of the hit region at a pointer position, or null if there is none. */
  regionAt: (x: number, y: number) => string | null;
}

function lookUpLetter({ names }: PressedKey, { boardLetters }: Keymap): UiCommand | null {
  const key = MENU_LETTERS.find((letter) => names.includes(boardLetters[letter]));
  return key ? { type: 'key', key } : null;
}

export const lookUpMenuKey = (key: PressedKey, keymap: Keymap): UiCommand | null =>
  lookUpMenuCommand(key, keymap) ?? lookUpLetter(key, keymap);

function mapKeystroke(keystroke: NamedKeystroke, { keymap }: UiModeOptions): UiCommand[] {
  const command = lookUpMenuKey(keystroke.pressed, keymap());
  if (!command) return [];
  const triggers = command.type === 'step' ? isPressOrRepeat : isNewPress;
  return triggers(keystroke) ? [command] : [];
}

function mapPointer(event: DevicePointerEvent, { regionAt }: UiModeOptions): UiCommand[] {
  const region = regionAt(event.x, event.y);
  if (region === null) return [];
  if (event.phase === 'move') return [{ type: 'hover', region }];
  return event.phase === 'press' && event.button === 'left' ? [{ type: 'click', region }] : [];
}

export function toMenuCommands(event: InputModeEvent, options: UiModeOptions): UiCommand[] {
  switch (event.type) {
    case 'keystroke':
      return mapKeystroke(event, options);
    case 'pointer':
      return mapPointer(event, options);
    case 'key':
    case 'text':
    case 'stick':
    case 'pad_button':
    case 'touch':
    case 'release_all':
      return [];
  }
}

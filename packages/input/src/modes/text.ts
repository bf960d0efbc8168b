// In text mode, every character key types its character, whatever the key is bound to.
import type { UiCommand } from '@void-gladiator/protocol';
import type { DeviceKeyEvent } from '../devices/device-events.ts';
import type { InputModeEvent } from '../devices/device-state.ts';
import { isNewPress } from '../devices/keystroke.ts';
import { shortcutLetter } from '../layouts/letters.ts';
import { toMenuCommands, type UiModeOptions } from './menu.ts';

/** Ctrl with this key erases the whole line. */
const ERASE_LINE_KEY = 'u';

function toEditCommand(event: DeviceKeyEvent): UiCommand | null {
  const { key, text, ctrl, alt, shift } = event;
  if (ctrl)
    return shortcutLetter(event) === ERASE_LINE_KEY ? { type: 'erase', reach: 'line' } : null;
  if (alt) return null;
  switch (key) {
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      return { type: 'step', direction: key };
    case 'tab':
      return { type: 'step', direction: shift ? 'up' : 'down' };
    case 'backspace':
      return { type: 'erase', reach: 'character' };
    default:
      return text ? { type: 'text', text } : null;
  }
}

/**
 * Maps an event in a text field to commands. Editing keys repeat while held, but Enter and Escape
 * act only once for each press.
 */
export function toTextCommands(event: InputModeEvent, options: UiModeOptions): UiCommand[] {
  switch (event.type) {
    case 'key': {
      const command = event.phase === 'release' ? null : toEditCommand(event);
      return command ? [command] : [];
    }
    case 'text':
      return [{ type: 'text', text: event.text }];
    case 'keystroke':
      if (!isNewPress(event)) return [];
      if (event.key === 'enter') return [{ type: 'confirm' }];
      return event.key === 'escape' ? [{ type: 'back' }] : [];
    default:
      return toMenuCommands(event, options);
  }
}

// In a field every character is itself, whatever it is bound to.
import type { UiCommand } from '@void-gladiator/protocol';
import type { KeyReport } from './decoding/events.ts';
import type { Gesture } from './devices.ts';
import { isPress } from './keys/stroke.ts';
import { answerInMenu, type MenuOptions } from './menu.ts';

const ERASE_LINE_KEY = 'u';

function commandOf({ key, text, ctrl, alt, shift }: KeyReport): UiCommand | null {
  if (ctrl) return key === ERASE_LINE_KEY ? { type: 'erase', reach: 'line' } : null;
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
      return text === '' ? null : { type: 'text', text };
  }
}

/** Typing goes by what the terminal sent. Enter and Escape go by strokes, so as not to repeat. */
export function answerInText(gesture: Gesture, options: MenuOptions): UiCommand[] {
  switch (gesture.type) {
    case 'key': {
      const command = gesture.phase === 'release' ? null : commandOf(gesture);
      return command ? [command] : [];
    }
    case 'paste':
      return [{ type: 'text', text: gesture.text }];
    case 'stroke':
      if (!isPress(gesture)) return [];
      if (gesture.key === 'enter') return [{ type: 'confirm' }];
      return gesture.key === 'escape' ? [{ type: 'back' }] : [];
    default:
      return answerInMenu(gesture, options);
  }
}

// A board needs more keys than a menu, so only a control's main key keeps its meaning there.
import type { Control, UiCommand } from '@void-gladiator/protocol';
import { roleOf, type KeyboardSettings } from './bindings.ts';
import type { MouseReport } from './decoding/events.ts';
import type { Gesture } from './devices.ts';
import { isBeat, isPress } from './keys/stroke.ts';
import { answerInMenu, type MenuOptions } from './menu.ts';

const UNDO_KEY = 'z';
/** These wait, or pass along a list. */
const REPEATING_KEYS: readonly string[] = ['space', 'tab', '[', ']'];

function commandOf(key: string, settings: KeyboardSettings): UiCommand {
  const isMain = (control: Control): boolean => settings.bindings[control][0].toLowerCase() === key;
  const role = roleOf(key, settings);
  if ('direction' in role && (key !== UNDO_KEY || isMain(role.direction))) {
    return { type: 'step', direction: role.direction };
  }
  if (key === UNDO_KEY) return { type: 'cancel' };
  if (key === 'space') return { type: 'key', key };
  if (isMain('dash')) return { type: 'cancel' };
  if (key === 'escape' || isMain('pause')) return { type: 'back' };
  return key === 'enter' || isMain('special') ? { type: 'confirm' } : { type: 'key', key };
}

const repeats = (command: UiCommand): boolean =>
  command.type === 'key'
    ? REPEATING_KEYS.includes(command.key)
    : command.type === 'step' || command.type === 'cancel';

function heldButtonOf({ phase, button }: MouseReport): 'drag' | 'right_click' | null {
  if (button === 'right' && phase !== 'release') return 'right_click';
  return button === 'left' && phase === 'move' ? 'drag' : null;
}

export function answerOnBoard(gesture: Gesture, options: MenuOptions): UiCommand[] {
  if (gesture.type === 'stroke') {
    const command = commandOf(gesture.key, options.settings());
    return (repeats(command) ? isBeat : isPress)(gesture) ? [command] : [];
  }
  if (gesture.type !== 'mouse') return [];
  const type = heldButtonOf(gesture);
  if (type === null) return answerInMenu(gesture, options);
  const region = options.regionAt(gesture.column, gesture.row);
  return region === null ? [] : [{ type, region }];
}

// Board mode is for Proofs puzzles, which need more keys than a menu. Only the first key bound to
// dash, special or pause keeps its meaning; their other keys are passed on by name, like unbound
// keys.
import type { BindableControl, UiCommand } from '@void-gladiator/protocol';
import type { DevicePointerEvent } from '../devices/device-events.ts';
import type { InputModeEvent } from '../devices/device-state.ts';
import { isNewPress, isPressOrRepeat } from '../devices/keystroke.ts';
import { lookUpFightControl, type InputSettings } from '../binding-lookup.ts';
import { toMenuCommands, type UiModeOptions } from './menu.ts';

const UNDO_KEY = 'z';
/** These keys repeat when held: Space waits a turn, and the others move through a list. */
const REPEATING_KEYS: readonly string[] = ['space', 'tab', '[', ']'];

function lookUpBoardCommand(key: string, settings: InputSettings): UiCommand {
  const isMainKeyOf = (control: BindableControl): boolean =>
    settings.bindings[control][0].toLowerCase() === key;
  const fightControl = lookUpFightControl(key, settings);
  if ('direction' in fightControl && (key !== UNDO_KEY || isMainKeyOf(fightControl.direction))) {
    return { type: 'step', direction: fightControl.direction };
  }
  if (key === UNDO_KEY) return { type: 'cancel' };
  if (key === 'space') return { type: 'key', key };
  if (isMainKeyOf('dash')) return { type: 'cancel' };
  if (key === 'escape' || isMainKeyOf('pause')) return { type: 'back' };
  return key === 'enter' || isMainKeyOf('special') ? { type: 'confirm' } : { type: 'key', key };
}

const canRepeat = (command: UiCommand): boolean =>
  command.type === 'key'
    ? REPEATING_KEYS.includes(command.key)
    : command.type === 'step' || command.type === 'cancel';

function classifyHeldButton({ phase, button }: DevicePointerEvent): 'drag' | 'right_click' | null {
  if (button === 'right' && phase !== 'release') return 'right_click';
  return button === 'left' && phase === 'move' ? 'drag' : null;
}

export function toBoardCommands(event: InputModeEvent, options: UiModeOptions): UiCommand[] {
  if (event.type === 'keystroke') {
    const command = lookUpBoardCommand(event.key, options.settings());
    const triggers = canRepeat(command) ? isPressOrRepeat : isNewPress;
    return triggers(event) ? [command] : [];
  }
  if (event.type !== 'pointer') return [];
  const type = classifyHeldButton(event);
  if (type === null) return toMenuCommands(event, options);
  const region = options.regionAt(event.x, event.y);
  return region === null ? [] : [{ type, region }];
}

import type { UiCommand } from '@void-gladiator/protocol';
import { menuCommandOf, type KeyboardSettings } from './bindings.ts';
import type { MouseReport } from './decoding/events.ts';
import type { Gesture } from './devices.ts';
import { isBeat, isPress, type Stroke } from './keys/stroke.ts';

export interface MenuOptions {
  settings: () => KeyboardSettings;
  /** From a cell, counted from 0, to the hit region that covers it. */
  regionAt: (column: number, row: number) => string | null;
}

function answerStroke(stroke: Stroke, { settings }: MenuOptions): UiCommand[] {
  const command = menuCommandOf(stroke.key, settings());
  if (!command) return [];
  const counts = command.type === 'step' ? isBeat : isPress;
  return counts(stroke) ? [command] : [];
}

function answerMouse(mouse: MouseReport, { regionAt }: MenuOptions): UiCommand[] {
  const region = regionAt(mouse.column, mouse.row);
  if (region === null) return [];
  if (mouse.phase === 'move') return [{ type: 'hover', region }];
  return mouse.phase === 'press' && mouse.button === 'left' ? [{ type: 'click', region }] : [];
}

/** The mouse works as in any menu, so that a click can call the capture off. */
export function answerInCapture(gesture: Gesture, options: MenuOptions): UiCommand[] {
  if (gesture.type !== 'stroke') return answerInMenu(gesture, options);
  return isPress(gesture) ? [{ type: 'key', key: gesture.key }] : [];
}

export function answerInMenu(gesture: Gesture, options: MenuOptions): UiCommand[] {
  switch (gesture.type) {
    case 'stroke':
      return answerStroke(gesture, options);
    case 'mouse':
      return answerMouse(gesture, options);
    case 'key':
    case 'paste':
    case 'let_go':
      return [];
  }
}

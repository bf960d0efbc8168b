// Capture mode is for rebinding: it reports a pressed key by name, whatever the key is bound to.
import type { UiCommand } from '@void-gladiator/protocol';
import type { InputModeEvent } from '../devices/device-state.ts';
import { isNewPress } from '../devices/keystroke.ts';
import { toMenuCommands, type UiModeOptions } from './menu.ts';

/** The pointer works as it does in a menu, so that a click can cancel the rebinding. */
export function toKeyCaptureCommands(event: InputModeEvent, options: UiModeOptions): UiCommand[] {
  if (event.type !== 'keystroke') return toMenuCommands(event, options);
  if (!isNewPress(event)) return [];
  const { letter, place } = event.pressed;
  return [{ type: 'key', key: letter, ...(place !== letter && { place }) }];
}

import type { KeyBindings } from '@void-gladiator/protocol';
import type { DeviceKeyEvent } from '../devices/device-events.ts';
import { createKeymap, type Keymap } from './keymap.ts';
import { addSeenKey, completeLayout, US_LAYOUT } from './layout.ts';
import { toPressedKey, type PressedKey } from './pressed-key.ts';

/** The player's keyboard, whose layout is learned as they type. Input and screens share one. */
export interface Keyboard {
  /** Names the key of an event, and learns from it. */
  identify(event: DeviceKeyEvent): PressedKey;
  keymap(bindings: KeyBindings): Keymap;
}

export function createKeyboard(): Keyboard {
  let seen = US_LAYOUT;
  let layout = US_LAYOUT;
  let keymap: Keymap | null = null;

  function learn({ key, physicalKey = key }: DeviceKeyEvent): void {
    const next = addSeenKey(seen, physicalKey, key);
    if (next === seen) return;
    seen = next;
    layout = completeLayout(seen);
    keymap = null;
  }

  return {
    identify(event) {
      if (event.phase !== 'release') learn(event);
      return toPressedKey(event, layout);
    },
    keymap(bindings) {
      if (keymap?.bindings !== bindings) keymap = createKeymap(bindings, layout);
      return keymap;
    },
  };
}

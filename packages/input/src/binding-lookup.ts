// Looks up what a key does in a fight or in a menu, under the current bindings.
import {
  BINDABLE_CONTROLS,
  DIRECTIONS,
  type KeyBindings,
  type BindableControl,
  type Direction,
  type Settings,
  type UiCommand,
} from '@void-gladiator/protocol';

export type InputSettings = Pick<Settings, 'bindings' | 'arrows' | 'mouse'>;

/** What a key does in a fight. */
export type FightControl =
  | { type: 'move' | 'aim'; direction: Direction }
  | { type: 'dash' | 'special' | 'fire' | 'pause' | 'stop' | 'none' };

const isBound = (key: string, keys: readonly string[]): boolean =>
  keys.some((bound) => bound.toLowerCase() === key);

const findControl = (key: string, bindings: KeyBindings): BindableControl | undefined =>
  BINDABLE_CONTROLS.find((control) => isBound(key, bindings[control]));

const findArrowDirection = (key: string): Direction | undefined =>
  DIRECTIONS.find((direction) => direction === key);

/**
 * Returns what a key does in a fight. Escape always pauses, and the arrows move or aim according to
 * the "Arrow keys" setting.
 */
export function lookUpFightControl(key: string, { bindings, arrows }: InputSettings): FightControl {
  const control = key === 'escape' ? 'pause' : findControl(key, bindings);
  switch (control) {
    case 'up':
    case 'down':
    case 'left':
    case 'right':
      return { type: 'move', direction: control };
    case 'quit':
    case undefined: {
      const direction = findArrowDirection(key);
      return direction ? { type: arrows, direction } : { type: 'none' };
    }
    default:
      return { type: control };
  }
}

/** Returns the command that a key gives in a menu, or null if the key does nothing there. */
export function lookUpMenuCommand(key: string, settings: InputSettings): UiCommand | null {
  if (isBound(key, settings.bindings.quit)) return { type: 'quit' };
  const fightControl = lookUpFightControl(key, settings);
  if ('direction' in fightControl) return { type: 'step', direction: fightControl.direction };
  if (fightControl.type === 'dash') return { type: 'cancel' };
  if (fightControl.type === 'pause') return { type: 'back' };
  const confirms = fightControl.type === 'special' || key === 'enter' || key === 'space';
  return confirms ? { type: 'confirm' } : null;
}

/**
 * Action keys are the dash, special, fire and confirm keys. A player who is holding or mashing
 * one could choose something by accident in a menu that opens in the middle of a fight.
 */
export function isActionKey(key: string, settings: InputSettings): boolean {
  const { type } = lookUpFightControl(key, settings);
  if (type === 'dash' || type === 'special' || type === 'fire') return true;
  return lookUpMenuCommand(key, settings)?.type === 'confirm';
}

// Looks up what a key does in a fight or in a menu, under the current bindings and layout.
import {
  DIRECTIONS,
  type BindableControl,
  type Direction,
  type Settings,
  type UiCommand,
} from '@void-gladiator/protocol';
import { FIGHT_CONTROLS, isMoveControl, listChosenKeys } from './bindings.ts';
import type { Keymap } from './layouts/keymap.ts';
import { isNonLatinLetter } from './layouts/letters.ts';
import type { PressedKey } from './layouts/pressed-key.ts';

export type InputSettings = Pick<Settings, 'bindings' | 'arrows' | 'mouse'>;

/** What a key does in a fight. */
export type FightControl =
  | { type: 'move' | 'aim'; direction: Direction }
  | { type: 'dash' | 'special' | 'fire' | 'pause' | 'stop' | 'none' };

export const findArrowDirection = ({ letter }: PressedKey): Direction | undefined =>
  DIRECTIONS.find((direction) => direction === letter);

/** Returns the control that screens name this key for. Escape always pauses. */
export function findControl(
  key: PressedKey,
  { mainKeys, letters }: Keymap,
  controls: readonly BindableControl[] = FIGHT_CONTROLS,
): BindableControl | undefined {
  if (key.letter === 'escape') return 'pause';
  // A move key that was bound in a terminal without places may be stored as a non-Latin letter.
  const findByName = (name: string): BindableControl | undefined =>
    controls.find(
      (control) =>
        letters[control].includes(name) ||
        (mainKeys[control].place === name && isNonLatinLetter(name)),
    );
  return (
    key.names.filter(isNonLatinLetter).map(findByName).find(Boolean) ??
    DIRECTIONS.find((direction) => mainKeys[direction].place === key.place) ??
    key.names.map(findByName).find(Boolean)
  );
}

/**
 * A stored key does not say whether a place or a letter was meant, since terminals differ. So a key
 * that the player chose also works the other way, where that is free.
 */
export const findChosenControl = (
  key: PressedKey,
  { bindings }: Keymap,
): BindableControl | undefined =>
  FIGHT_CONTROLS.find((control) =>
    listChosenKeys(bindings, control).some((name) => name === key.place || name === key.letter),
  );

/** The dash and the special also stay under the right hand, where a US keyboard has them. */
const findControlByPlace = (
  { place }: PressedKey,
  { bindings }: Keymap,
): BindableControl | undefined =>
  (['dash', 'special'] as const).find((control) => bindings[control][0] === place);

/** The arrows move or aim according to the "Arrow keys" setting. */
export function lookUpFightControl(
  key: PressedKey,
  keymap: Keymap,
  arrows: Settings['arrows'],
): FightControl {
  const control =
    findControl(key, keymap) ?? findChosenControl(key, keymap) ?? findControlByPlace(key, keymap);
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

/** Quit comes first, because its key may also be a spare move key. */
const MENU_CONTROLS: readonly BindableControl[] = ['quit', ...FIGHT_CONTROLS];

/** Returns the command that a key gives in a menu, or null if the key does nothing there. */
export function lookUpMenuCommand(key: PressedKey, keymap: Keymap): UiCommand | null {
  const control =
    findControl(key, keymap, MENU_CONTROLS) ??
    findChosenControl(key, keymap) ??
    findArrowDirection(key);
  if (control && isMoveControl(control)) return { type: 'step', direction: control };
  if (control === 'quit') return { type: 'quit' };
  if (control === 'dash') return { type: 'cancel' };
  if (control === 'pause') return { type: 'back' };
  const confirms = control === 'special' || key.letter === 'enter' || key.letter === 'space';
  return confirms ? { type: 'confirm' } : null;
}

/** A key that works a control never mutes. */
export const isMuteKey = (key: PressedKey, keymap: Keymap): boolean =>
  key.names.includes(keymap.muteLetter) &&
  lookUpFightControl(key, keymap, 'aim').type === 'none' &&
  lookUpMenuCommand(key, keymap) === null;

/**
 * Action keys are the dash, special, fire and confirm keys. A player who is holding or mashing
 * one could choose something by accident in a menu that opens in the middle of a fight.
 */
export function isActionKey(key: PressedKey, keymap: Keymap): boolean {
  const { type } = lookUpFightControl(key, keymap, 'aim');
  if (type === 'dash' || type === 'special' || type === 'fire') return true;
  return lookUpMenuCommand(key, keymap)?.type === 'confirm';
}

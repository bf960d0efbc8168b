// Key labels, and the rules for valid bindings from the settings screen or a file.
// Each control has a main key, which is the first in its list, and any number of spare keys.
import {
  DEFAULT_BINDINGS,
  DIRECTIONS,
  BINDABLE_CONTROLS,
  type KeyBindings,
  type BindableControl,
  type Direction,
} from '@void-gladiator/protocol';

/** These keys cannot be bound, so that the menus work whatever the bindings are. */
export const RESERVED_KEYS: readonly string[] = ['escape', 'enter', ...DIRECTIONS];

/** The bindable keys that are written as a name and not as a character. */
export const BINDABLE_NAMED_KEYS: readonly string[] = ['space', 'tab', 'backspace'];

/** Quit works only in menus, so in a fight its key is free. */
export const FIGHT_CONTROLS = BINDABLE_CONTROLS.filter((control) => control !== 'quit');

export const isMoveControl = (control: BindableControl): control is Direction =>
  DIRECTIONS.some((direction) => direction === control);

/** Removes the prefix that tells a place from a letter of the same name, as in `place:k`. */
export const bareKeyName = (key: string): string => key.replace(/^(place|letter):(?=.$)/u, '');

/** A control can be bound to one of `BINDABLE_NAMED_KEYS`, or to a single visible character. */
export const isBindableKey = (key: string): boolean =>
  BINDABLE_NAMED_KEYS.includes(key) || /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(bareKeyName(key));

/** The keys of a control that the player chose, as opposed to its defaults. */
export const listChosenKeys = (bindings: KeyBindings, control: BindableControl): string[] =>
  bindings[control].filter((name, index) => name !== DEFAULT_BINDINGS[control][index]);

/** Builds a record that has one value for each control. */
export const createRecordByControl = <T>(
  valueFor: (control: BindableControl) => T,
): Record<BindableControl, T> =>
  Object.fromEntries(BINDABLE_CONTROLS.map((each) => [each, valueFor(each)])) as Record<
    BindableControl,
    T
  >;

/** Returns a key's name as the player sees it, such as `K`, `Space` or `Esc`. */
export const keyLabel = (key: string): string =>
  key === 'escape' ? 'Esc' : key.charAt(0).toUpperCase() + key.slice(1);

/** Returns the control, other than `control`, that has `key` as its main key. */
export const findMainKeyOwner = (
  bindings: KeyBindings,
  control: BindableControl,
  key: string,
): BindableControl | undefined =>
  BINDABLE_CONTROLS.find((other) => other !== control && bindings[other][0] === key);

/** Quit works only in menus, so its key may also be a spare movement key in a fight. */
const canShareKey = (spareOwner: BindableControl, owner: BindableControl): boolean =>
  owner === 'quit' && isMoveControl(spareOwner);

/** Removes each spare key that is also a main key, or a spare key of an earlier control. */
export function dropClashingSpareKeys(bindings: KeyBindings): KeyBindings {
  const mainKey = (control: BindableControl): string =>
    bindings[control][0].replace(/^letter:(?=.$)/u, '');
  const owners = new Map(BINDABLE_CONTROLS.map((control) => [mainKey(control), control]));
  return createRecordByControl((control) => {
    const [main, ...spares] = bindings[control];
    const kept = spares.filter((key) => {
      const owner = owners.get(key);
      if (owner !== undefined && !canShareKey(control, owner)) return false;
      owners.set(key, control);
      return true;
    });
    return [main, ...kept];
  });
}

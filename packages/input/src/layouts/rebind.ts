// Gives a control a new main key. A move control stores the key's place, and any other its letter.
import {
  BINDABLE_CONTROLS,
  DIRECTIONS,
  type BindableControl,
  type KeyBindings,
} from '@void-gladiator/protocol';
import { createRecordByControl, dropClashingSpareKeys, isMoveControl } from '../bindings.ts';
import type { Keymap } from './keymap.ts';
import type { LayoutKey } from './pressed-key.ts';

/** Returns the control whose main key this is. */
export const findKeyOwner = ({ mainKeys }: Keymap, key: LayoutKey): BindableControl | undefined =>
  BINDABLE_CONTROLS.find((control) =>
    isMoveControl(control)
      ? mainKeys[control].place === key.place
      : mainKeys[control].letter === key.letter,
  );

/** Makes `key` the main key of `control`. If it was another control's main key, the two swap. */
export function rebind(keymap: Keymap, control: BindableControl, key: LayoutKey): KeyBindings {
  const { bindings, mainKeys } = keymap;
  const owner = findKeyOwner(keymap, key);
  if (owner === control) return bindings;
  const newKeys = new Map([[control, key]]);
  if (owner) newKeys.set(owner, mainKeys[control]);
  // The four move keys are all places or all letters, so a change to one stores them all as places.
  if (DIRECTIONS.some((each) => newKeys.has(each))) {
    for (const each of DIRECTIONS) newKeys.set(each, newKeys.get(each) ?? mainKeys[each]);
  }
  const newLetters = [...newKeys].flatMap(([each, { letter }]) =>
    isMoveControl(each) ? [] : letter,
  );

  const names = createRecordByControl((each) => {
    const [main] = bindings[each];
    if (isMoveControl(each)) return newKeys.get(each)?.place ?? main;
    // A control whose own letter is given away keeps the key that has been standing in for it.
    return newKeys.get(each)?.letter ?? (newLetters.includes(main) ? mainKeys[each].letter : main);
  });

  /** A place and a letter can have one name and be two keys. A prefix keeps them apart. */
  function storedName(each: BindableControl): string {
    const name = names[each];
    const newKey = newKeys.get(each);
    if (!newKey || newKey.letter === newKey.place) return name;
    if (!isMoveControl(each)) return `letter:${name}`;
    const isShared = BINDABLE_CONTROLS.some(
      (other) =>
        (!isMoveControl(other) && names[other] === name) || bindings[other].includes(name, 1),
    );
    return isShared ? `place:${name}` : name;
  }

  return dropClashingSpareKeys(
    createRecordByControl((each) => [storedName(each), ...bindings[each].slice(1)]),
  );
}

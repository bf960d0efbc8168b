// The rules that all bindings obey, whether they come from the settings screen or from a file.
import {
  DIRECTIONS,
  CONTROLS,
  type Bindings,
  type Control,
  type KeyLabels,
} from '@void-gladiator/protocol';

/** No control can take these, so the menus answer to them whatever else is bound. */
export const RESERVED_KEYS: readonly string[] = ['escape', 'enter', ...DIRECTIONS];

export const NAMED_KEYS: readonly string[] = ['space', 'tab', 'backspace'];

/** A named key, or one character that can be seen. */
export const isBindable = (key: string): boolean =>
  NAMED_KEYS.includes(key) || /^[\p{L}\p{N}\p{P}\p{S}]$/u.test(key);

export const mapControls = <T>(valueOf: (control: Control) => T): Record<Control, T> =>
  Object.fromEntries(CONTROLS.map((each) => [each, valueOf(each)])) as Record<Control, T>;

export const keyLabel = (key: string): string =>
  key === 'escape' ? 'Esc' : key.charAt(0).toUpperCase() + key.slice(1);

export const keyLabels = (bindings: Bindings): KeyLabels =>
  mapControls((control) => keyLabel(bindings[control][0]));

/** The other control whose main key this is. */
export const mainKeyOwner = (
  bindings: Bindings,
  control: Control,
  key: string,
): Control | undefined => CONTROLS.find((other) => other !== control && bindings[other][0] === key);

/** Quit is heard only in menus, which leaves its key free to be a spare way to move in a fight. */
const canShare = (spareOf: Control, holder: Control): boolean =>
  holder === 'quit' && DIRECTIONS.some((direction) => direction === spareOf);

/** A spare key gives way to any main key, and to the same spare of an earlier control. */
export function withoutClashingAlternates(bindings: Bindings): Bindings {
  const holders = new Map(CONTROLS.map((control) => [bindings[control][0], control]));
  return mapControls((control) => {
    const [main, ...spares] = bindings[control];
    const kept = spares.filter((key) => {
      const holder = holders.get(key);
      if (holder !== undefined && !canShare(control, holder)) return false;
      holders.set(key, control);
      return true;
    });
    return [main, ...kept];
  });
}

/** Makes `key` a control's main key. A control that had it as its own gets the old one in return. */
export function rebind(bindings: Bindings, control: Control, key: string): Bindings {
  const rival = mainKeyOwner(bindings, control, key);
  return withoutClashingAlternates(
    mapControls((each) => {
      const [main, ...spares] = bindings[each];
      if (each === control) return [key, ...spares];
      return [each === rival ? bindings[control][0] : main, ...spares];
    }),
  );
}

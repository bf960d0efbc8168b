import { CONTROLS, DEFAULT_BINDINGS, type Bindings, type Control } from '@void-gladiator/protocol';
import {
  isBindable,
  keyLabel,
  mapControls,
  NAMED_KEYS,
  RESERVED_KEYS,
  mainKeyOwner,
  withoutClashingAlternates,
} from '@void-gladiator/input';
import { fieldsNamed, isFields, quote } from './spelling.ts';

type Complain = (problem: string) => void;

const MAX_KEYS = 4;
const KEY_SPELLINGS = new Map([
  ['', 'space'],
  ['spacebar', 'space'],
  ['esc', 'escape'],
  ['return', 'enter'],
]);

const isDefault = (bindings: Bindings, control: Control, key: string): boolean =>
  bindings[control].indexOf(key) === DEFAULT_BINDINGS[control].indexOf(key);

const fallback = (control: Control): string => `Using ${keyLabel(DEFAULT_BINDINGS[control][0])}.`;

function keyIn(typed: unknown): string {
  if (typed === '' || (typeof typed !== 'string' && typeof typed !== 'number')) return '';
  const key = String(typed).trim().normalize().toLowerCase();
  return KEY_SPELLINGS.get(key) ?? key;
}

function readKeys(control: Control, typed: unknown, complain: Complain): Bindings[Control] {
  const list = [typed].flat();
  const keys = list.length > MAX_KEYS ? [] : list;
  const usable = keys.flatMap((each) => {
    const key = keyIn(each);
    if (isBindable(key)) return [key];
    // Esc pauses anyway, so there is nothing to object to.
    if (key === 'escape' && control === 'pause' && list.length > 1) return [];
    const why = RESERVED_KEYS.includes(key)
      ? 'Esc, Enter and the arrows are kept for the menus.'
      : `A key is one character, or one of ${NAMED_KEYS.join(', ')}.`;
    complain(`${control} cannot be on ${quote(each)}. ${why}`);
    return [];
  });
  if (keys.length === 0) complain(`${control} needs 1 to ${MAX_KEYS} keys. ${fallback(control)}`);
  const [main, ...spares] = new Set(usable);
  return main === undefined ? DEFAULT_BINDINGS[control] : [main, ...spares];
}

/** Of two controls with one main key, the one that was moved there goes back. Defaults never clash. */
function withoutClashingMains(bindings: Bindings, complain: Complain): Bindings {
  for (const control of CONTROLS.toReversed()) {
    const [key] = bindings[control];
    const rival = mainKeyOwner(bindings, control, key);
    if (rival === undefined || isDefault(bindings, control, key)) continue;
    complain(`${control} cannot share ${quote(key)} with ${rival}. ${fallback(control)}`);
    return withoutClashingMains({ ...bindings, [control]: DEFAULT_BINDINGS[control] }, complain);
  }
  return bindings;
}

export function readBindings(typed: unknown, complain: Complain): Bindings {
  if (!isFields(typed)) {
    complain(`bindings cannot be ${quote(typed)}. Write it as { "dash": "k" }.`);
    return DEFAULT_BINDINGS;
  }
  const within: Complain = (problem) => complain(`in bindings, ${problem}`);
  const given = fieldsNamed(typed, CONTROLS, within);
  const asked = mapControls((control) =>
    given.has(control) ? readKeys(control, given.get(control), within) : DEFAULT_BINDINGS[control],
  );
  const distinct = withoutClashingMains(asked, within);
  const bindings = withoutClashingAlternates(distinct);
  for (const control of CONTROLS) {
    for (const key of distinct[control]) {
      if (bindings[control].includes(key) || isDefault(distinct, control, key)) continue;
      within(`${control} cannot have the spare key ${quote(key)}, which another control has.`);
    }
  }
  return bindings;
}

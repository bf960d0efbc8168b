import { expect, test } from 'vitest';
import { isBindableKey, RESERVED_KEYS } from './bindings.ts';
import { createKeyboard } from './layouts/keyboard.ts';
import { rebind as rebindKey } from './layouts/rebind.ts';
import { BINDABLE_CONTROLS, DEFAULT_BINDINGS } from '@void-gladiator/protocol';

const rebind = (bindings, control, key) =>
  rebindKey(createKeyboard().keymap(bindings), control, { letter: key, place: key });

test("taking another control's main key swaps the two", () => {
  expect(rebind(DEFAULT_BINDINGS, 'dash', 'j')).toEqual({
    ...DEFAULT_BINDINGS,
    dash: ['j', 'f'],
    special: ['k', 'e'],
  });
});

test('menu keys and invisible characters cannot be bound', () => {
  expect([...RESERVED_KEYS, '', ' ', '\x1b', 'ab'].filter(isBindableKey)).toEqual([]);
});

test('after any two changes, the chosen key is bound and no key does two things in a fight', () => {
  const changes = BINDABLE_CONTROLS.flatMap((control) => [...'zqfl'].map((key) => [control, key]));
  const failures = changes.flatMap((first) =>
    changes.filter(([control, key]) => {
      const bindings = rebind(rebind(DEFAULT_BINDINGS, ...first), control, key);
      const { quit, ...inFight } = bindings;
      const keys = Object.values(inFight).flat();
      const mains = [quit[0], ...Object.values(inFight).map(([main]) => main)];
      const distinct = (list) => new Set(list).size === list.length;
      return bindings[control][0] !== key || !distinct(keys) || !distinct(mains);
    }),
  );
  expect(failures).toEqual([]);
});

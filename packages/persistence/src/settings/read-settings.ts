import {
  SETTING_NAMES,
  DEFAULT_SETTINGS,
  SETTING_CHOICES,
  type SettingName,
  type SettingValues,
  type Settings,
} from '@void-gladiator/protocol';
import { readBindings } from './read-bindings.ts';
import { fieldsNamed, fold, quote, type Fields } from './spelling.ts';

const SWITCH_WORDS = new Map([
  ['on', 'true'],
  ['yes', 'true'],
  ['off', 'false'],
  ['no', 'false'],
]);

function choiceIn(name: SettingName, typed: unknown): SettingValues[SettingName] | undefined {
  if (typeof typed === 'object') return undefined;
  const word = fold(String(typed));
  const values: readonly SettingValues[SettingName][] = SETTING_CHOICES[name];
  return values.find((value) => String(value) === (SWITCH_WORDS.get(word) ?? word));
}

/** Whatever the fields hold, the result is playable: a bad value is named, and costs only itself. */
export function readSettings(fields: Fields, complain: (problem: string) => void): Settings {
  let settings = DEFAULT_SETTINGS;
  for (const [name, typed] of fieldsNamed(
    fields,
    [...SETTING_NAMES, 'bindings'] as const,
    complain,
  )) {
    const value = name === 'bindings' ? readBindings(typed, complain) : choiceIn(name, typed);
    if (value !== undefined) settings = { ...settings, [name]: value };
    else if (name !== 'bindings') {
      const [usual, ...others] = SETTING_CHOICES[name];
      complain(`${name} cannot be ${quote(typed)}. Using ${usual}; or write ${others.join(', ')}.`);
    }
  }
  return settings;
}

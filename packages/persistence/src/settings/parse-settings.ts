import {
  SETTING_NAMES,
  DEFAULT_SETTINGS,
  SETTING_CHOICES,
  type SettingName,
  type SettingValues,
  type Settings,
} from '@void-gladiator/protocol';
import { parseBindings } from './parse-bindings.ts';
import {
  pickKnownFields,
  normalizeSpelling,
  quoteForNotice,
  type JsonFields,
} from './json-fields.ts';

const BOOLEAN_WORDS = new Map([
  ['on', 'true'],
  ['yes', 'true'],
  ['off', 'false'],
  ['no', 'false'],
]);

function parseChoice(name: SettingName, raw: unknown): SettingValues[SettingName] | undefined {
  if (typeof raw === 'object') return undefined;
  const word = normalizeSpelling(String(raw));
  const values: readonly SettingValues[SettingName][] = SETTING_CHOICES[name];
  return values.find((value) => String(value) === (BOOLEAN_WORDS.get(word) ?? word));
}

/** Always returns usable settings: a bad value is reported, and only that setting gets its default. */
export function parseSettings(
  fields: JsonFields,
  reportProblem: (problem: string) => void,
): Settings {
  let settings = DEFAULT_SETTINGS;
  for (const [name, raw] of pickKnownFields(
    fields,
    [...SETTING_NAMES, 'bindings'] as const,
    reportProblem,
  )) {
    const value = name === 'bindings' ? parseBindings(raw, reportProblem) : parseChoice(name, raw);
    if (value !== undefined) settings = { ...settings, [name]: value };
    else if (name !== 'bindings') {
      const [defaultValue, ...others] = SETTING_CHOICES[name];
      reportProblem(
        `${name} cannot be ${quoteForNotice(raw)}. Using ${defaultValue}; or write ${others.join(', ')}.`,
      );
    }
  }
  return settings;
}

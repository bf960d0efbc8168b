import {
  SETTING_NAMES,
  DEFAULT_SETTINGS,
  SETTING_CHOICES,
  type SettingName,
  type SettingValues,
  type Settings,
} from '@void-gladiator/protocol';
import type { Node } from 'jsonc-parser';
import { parseBindings } from './parse-bindings.ts';
import {
  pickKnownFields,
  normalizeSpelling,
  getFieldValue,
  quoteForNotice,
  type ReportProblem,
} from './json-fields.ts';

const BOOLEAN_WORDS = new Map([
  ['on', 'true'],
  ['yes', 'true'],
  ['off', 'false'],
  ['no', 'false'],
]);

/** Returns the same word for every spelling of a value, such as `true`, `"On"` and `"yes"`. */
function toWord(value: unknown): string {
  const word = normalizeSpelling(String(value));
  return BOOLEAN_WORDS.get(word) ?? word;
}

function parseChoice(name: SettingName, raw: unknown): SettingValues[SettingName] | undefined {
  if (typeof raw === 'object') return undefined;
  const word = toWord(raw);
  const values: readonly SettingValues[SettingName][] = SETTING_CHOICES[name];
  return values.find((value) => toWord(value) === word);
}

/** Always returns usable settings: a bad value is reported, and only that setting gets its default. */
export function parseSettings(object: Node | undefined, reportProblem: ReportProblem): Settings {
  const fields = pickKnownFields(object, [...SETTING_NAMES, 'bindings', 'version'], reportProblem);
  let settings = DEFAULT_SETTINGS;
  for (const name of SETTING_NAMES) {
    const field = fields.get(name);
    if (!field) continue;
    const raw = getFieldValue(field);
    const value = parseChoice(name, raw);
    if (value !== undefined) settings = { ...settings, [name]: value };
    else {
      const [defaultValue, ...others] = SETTING_CHOICES[name];
      reportProblem(
        `${name} cannot be ${quoteForNotice(raw)}. Using ${defaultValue}; or write ${others.join(', ')}.`,
        field.offset,
      );
    }
  }
  const bindings = fields.get('bindings');
  return bindings ? { ...settings, bindings: parseBindings(bindings, reportProblem) } : settings;
}

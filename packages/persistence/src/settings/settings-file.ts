import {
  SETTING_NAMES,
  BINDABLE_CONTROLS,
  DEFAULT_SETTINGS,
  replaceControlCharacters,
  type KeyBindings,
  type Settings,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import type { FileFormat } from '../file-format.ts';
import type { VersionedFiles } from '../versioned-files.ts';
import { parseBindings } from './parse-bindings.ts';
import { parseSettings } from './parse-settings.ts';
import {
  findField,
  normalizeSpelling,
  isJsonObject,
  mergeFields,
  type JsonFields,
} from './json-fields.ts';

const SETTINGS_PATH = 'settings.json';
/** The maximum number of problems that get their own notice. More would fill the title screen. */
const MAX_PROBLEM_NOTICES = 5;

const withoutVersion = (fields: JsonFields): JsonFields =>
  Object.fromEntries(
    Object.entries(fields).filter(([name]) => normalizeSpelling(name) !== 'version'),
  );

/** The file's fields are kept as the player wrote them, so that saving does not erase unknown or bad values. */
const SETTINGS_FORMAT: FileFormat<JsonFields> = {
  name: 'settings',
  schema: v.pipe(v.custom<JsonFields>(isJsonObject), v.transform(withoutVersion)),
  migrations: [],
  parseHandEdited(text) {
    const json: unknown = JSON.parse(text.trim() === '' ? '{}' : text);
    if (!isJsonObject(json)) throw new Error('it must be one JSON object, in braces');
    const version = Number(findField(json, 'version') ?? 1);
    if (!Number.isInteger(version) || version < 1) throw new Error('its version should be 1');
    return { ...json, version };
  },
};

export interface SettingsFile {
  /** Returns the settings as they were when the store was opened. */
  load(): Settings;
  /** Writes the settings that differ between `before` and `after`, and keeps the rest of the file. */
  save(before: Settings, after: Settings): void;
}

const areSameKeys = (a: readonly string[], b: readonly string[]): boolean =>
  a.join(' ') === b.join(' ');

function mergeBindingChanges(raw: unknown, before: KeyBindings, after: KeyBindings): JsonFields {
  const changed = BINDABLE_CONTROLS.filter(
    (control) => !areSameKeys(before[control], after[control]),
  );
  if (changed.length === 0) return {};
  const fields = isJsonObject(raw) ? raw : {};
  const merged = mergeFields(
    fields,
    Object.fromEntries(changed.map((each) => [each, after[each]])),
  );
  // A binding in the file that was rejected may become valid and override the key just chosen.
  // In that case, every binding is written out.
  const reread = parseBindings(merged, () => undefined);
  const keepsChanges = changed.every((control) => areSameKeys(reread[control], after[control]));
  return { bindings: keepsChanges ? merged : mergeFields(fields, after) };
}

function applyChanges(fields: JsonFields, before: Settings, after: Settings): JsonFields {
  const changed = SETTING_NAMES.filter((name) => before[name] !== after[name]);
  return mergeFields(fields, {
    ...Object.fromEntries(changed.map((name) => [name, after[name]])),
    ...mergeBindingChanges(findField(fields, 'bindings'), before.bindings, after.bindings),
  });
}

export function openSettingsFile(
  files: VersionedFiles,
  notify: (notice: string) => void,
): SettingsFile {
  /** A new file lists every setting, so that a player who edits it can see them all. */
  const readFields = (): JsonFields =>
    files.load(SETTINGS_PATH, SETTINGS_FORMAT) ?? { ...DEFAULT_SETTINGS };

  const problems: string[] = [];
  const settings = parseSettings(readFields(), (problem) => problems.push(problem));
  const hiddenCount = problems.splice(MAX_PROBLEM_NOTICES).length;
  if (hiddenCount > 0) problems.push(`${hiddenCount} more to mend after those.`);
  for (const problem of problems) notify(replaceControlCharacters(`${SETTINGS_PATH}: ${problem}`));

  return {
    load: () => settings,
    save(before, after) {
      files.write(SETTINGS_PATH, SETTINGS_FORMAT, applyChanges(readFields(), before, after));
    },
  };
}

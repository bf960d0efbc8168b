import {
  SETTING_NAMES,
  CONTROLS,
  DEFAULT_SETTINGS,
  replaceControls,
  type Bindings,
  type Settings,
} from '@void-gladiator/protocol';
import * as v from 'valibot';
import type { Folder } from '../folder.ts';
import type { Format } from '../format.ts';
import { readBindings } from './read-bindings.ts';
import { readSettings } from './read-settings.ts';
import { fieldNamed, fold, isFields, withFields, type Fields } from './spelling.ts';

const PATH = 'settings.json';
/** More than this many would crowd the title screen out. */
const MAX_PROBLEMS_NAMED = 5;

const withoutVersion = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => fold(name) !== 'version'));

/** The fields are kept as they were typed, so that saving erases nothing that was not understood. */
const SETTINGS_FORMAT: Format<Fields> = {
  name: 'settings',
  schema: v.pipe(v.custom<Fields>(isFields), v.transform(withoutVersion)),
  migrations: [],
  readHandWritten(text) {
    const json: unknown = JSON.parse(text.trim() === '' ? '{}' : text);
    if (!isFields(json)) throw new Error('it must be one JSON object, in braces');
    const version = Number(fieldNamed(json, 'version') ?? 1);
    if (!Number.isInteger(version) || version < 1) throw new Error('its version should be 1');
    return { ...json, version };
  },
};

export interface SettingsFile {
  /** As they were when the file was opened. */
  load(): Settings;
  /** Writes only what differs, over the file as it now stands. */
  save(before: Settings, after: Settings): void;
}

const sameKeys = (a: readonly string[], b: readonly string[]): boolean =>
  a.join(' ') === b.join(' ');

function changedBindings(typed: unknown, before: Bindings, after: Bindings): Fields {
  const changed = CONTROLS.filter((control) => !sameKeys(before[control], after[control]));
  if (changed.length === 0) return {};
  const fields = isFields(typed) ? typed : {};
  const merged = withFields(fields, Object.fromEntries(changed.map((each) => [each, after[each]])));
  // A key that was refused in the file must not come back to push out the one just chosen.
  const reread = readBindings(merged, () => undefined);
  const holds = changed.every((control) => sameKeys(reread[control], after[control]));
  return { bindings: holds ? merged : withFields(fields, after) };
}

function withChanges(fields: Fields, before: Settings, after: Settings): Fields {
  const changed = SETTING_NAMES.filter((name) => before[name] !== after[name]);
  return withFields(fields, {
    ...Object.fromEntries(changed.map((name) => [name, after[name]])),
    ...changedBindings(fieldNamed(fields, 'bindings'), before.bindings, after.bindings),
  });
}

export function openSettingsFile(folder: Folder, notify: (notice: string) => void): SettingsFile {
  /** A new file lists every setting, for whoever opens it in an editor. */
  const readFields = (): Fields => folder.load(PATH, SETTINGS_FORMAT) ?? { ...DEFAULT_SETTINGS };

  const problems: string[] = [];
  const settings = readSettings(readFields(), (problem) => problems.push(problem));
  const unnamed = problems.splice(MAX_PROBLEMS_NAMED).length;
  if (unnamed > 0) problems.push(`${unnamed} more to mend after those.`);
  for (const problem of problems) notify(replaceControls(`${PATH}: ${problem}`));

  return {
    load: () => settings,
    save(before, after) {
      folder.write(PATH, SETTINGS_FORMAT, withChanges(readFields(), before, after));
    },
  };
}

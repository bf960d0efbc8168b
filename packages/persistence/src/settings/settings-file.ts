import {
  SETTING_NAMES,
  BINDABLE_CONTROLS,
  DEFAULT_SETTINGS,
  replaceControlCharacters,
  type BindableControl,
  type KeyBindings,
  type Settings,
} from '@void-gladiator/protocol';
import { findLineAndColumn } from '@void-gladiator/shared';
import type { VersionedFiles } from '../versioned-files.ts';
import { setField } from './edit-json.ts';
import { findField } from './json-fields.ts';
import { parseSettings } from './parse-settings.ts';
import {
  parseSettingsObject,
  SETTINGS_FORMAT,
  SETTINGS_VERSION,
  type SettingsText,
} from './settings-format.ts';

const SETTINGS_PATH = 'settings.json';
/** The maximum number of problems that get their own notice. The rest are counted in one. */
const MAX_PROBLEM_NOTICES = 5;

export interface SettingsFile {
  /** Returns the settings as they were when the store was opened. */
  load(): Settings;
  /** Writes the settings that differ between `before` and `after`, and keeps the rest of the file. */
  save(before: Settings, after: Settings): void;
}

const listChangedControls = (before: KeyBindings, after: KeyBindings): BindableControl[] =>
  BINDABLE_CONTROLS.filter((control) => before[control].join(' ') !== after[control].join(' '));

function applyBindingChanges(text: string, before: KeyBindings, after: KeyBindings): string {
  const setKeys = (controls: readonly BindableControl[]): string =>
    controls.reduce((edited, each) => setField(edited, ['bindings', each], after[each]), text);
  const changed = listChangedControls(before, after);
  const edited = setKeys(changed);
  // A binding in the file that was rejected may become valid and override the key just chosen.
  // In that case, every binding is written out.
  const reread = parseSettings(parseSettingsObject(edited), () => undefined).bindings;
  const isOverridden = listChangedControls(reread, after).some((each) => changed.includes(each));
  return isOverridden ? setKeys(BINDABLE_CONTROLS) : edited;
}

function applyChanges(text: string, before: Settings, after: Settings): string {
  const hasVersion = findField(parseSettingsObject(text), 'version') !== undefined;
  const edited = SETTING_NAMES.filter((name) => before[name] !== after[name]).reduce(
    (each, name) => setField(each, [name], after[name]),
    hasVersion ? text : setField(text, ['version'], SETTINGS_VERSION),
  );
  return applyBindingChanges(edited, before.bindings, after.bindings);
}

/** A new file lists every setting, so that a player who edits it can see them all. */
const createDefaultFile = (): SettingsText => ({
  text: `${JSON.stringify({ version: SETTINGS_VERSION, ...DEFAULT_SETTINGS }, null, 2)}\n`,
  hasByteOrderMark: false,
});

function readSettings(text: string, notify: (notice: string) => void): Settings {
  const problems: { problem: string; offset: number }[] = [];
  const settings = parseSettings(parseSettingsObject(text), (problem, offset) =>
    problems.push({ problem, offset }),
  );
  const hiddenCount = problems
    .sort((a, b) => a.offset - b.offset)
    .splice(MAX_PROBLEM_NOTICES).length;
  for (const { problem, offset } of problems) {
    const { line } = findLineAndColumn(text, offset);
    notify(replaceControlCharacters(`${SETTINGS_PATH}, line ${line}: ${problem}`));
  }
  if (hiddenCount > 0) notify(`${SETTINGS_PATH}: ${hiddenCount} more to mend after those.`);
  return settings;
}

export function openSettingsFile(
  files: VersionedFiles,
  notify: (notice: string) => void,
): SettingsFile {
  const stored = files.load(SETTINGS_PATH, SETTINGS_FORMAT);
  const settings = stored ? readSettings(stored.text, notify) : DEFAULT_SETTINGS;
  /** The settings before the earliest change that has not been written. */
  let unwrittenSince: Settings | null = null;

  function writeChanges(before: Settings, after: Settings): boolean {
    unwrittenSince ??= before;
    const file = files.load(SETTINGS_PATH, SETTINGS_FORMAT) ?? createDefaultFile();
    const text = applyChanges(file.text, unwrittenSince, after);
    const isWritten = files.write(SETTINGS_PATH, SETTINGS_FORMAT, { ...file, text });
    if (isWritten) unwrittenSince = null;
    return isWritten;
  }

  return {
    load: () => settings,
    save: (before, after) =>
      files.pendingWrites.attempt(SETTINGS_PATH, SETTINGS_FORMAT.name, () =>
        writeChanges(before, after),
      ),
  };
}

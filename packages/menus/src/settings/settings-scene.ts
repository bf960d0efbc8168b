import type { Keyboard } from '@void-gladiator/input';
import {
  DEFAULT_SETTINGS,
  SETTING_CHOICES,
  type LiveSettings,
  type Scene,
  type SettingName,
  type SettingValues,
} from '@void-gladiator/protocol';
import { cycleItem, pushScene, withoutRequests } from '@void-gladiator/ui';
import { createConfirmDialog } from '../confirm-dialog.ts';
import { createKeyBindingsScene } from './key-bindings-scene.ts';
import { formatSettingValue, SETTING_LABELS } from './labels.ts';
import { createSettingsListScene, type SettingsEntry } from './settings-list.ts';

function settingEntry(name: SettingName, settings: LiveSettings): SettingsEntry {
  const current = settings.current();
  const values: readonly SettingValues[SettingName][] = SETTING_CHOICES[name];
  return {
    id: name,
    ...SETTING_LABELS[name],
    value: formatSettingValue(current[name]),
    adjust(by) {
      settings.change({ ...current, [name]: cycleItem(values, current[name], by) });
      return [];
    },
  };
}

const createResetDialog = (settings: LiveSettings): Scene =>
  createConfirmDialog({
    title: 'Reset all',
    text: 'Put every setting and key back as it came?',
    yesLabel: 'Reset everything',
    onYes: withoutRequests(() => settings.change(DEFAULT_SETTINGS)),
  });

/** `names` are the settings that apply on this platform, in the order to show them. `moreEntries` follow them. */
export function createSettingsScene(
  settings: LiveSettings,
  keyboard: Keyboard,
  names: readonly SettingName[],
  moreEntries: () => SettingsEntry[] = () => [],
): Scene {
  return createSettingsListScene('Settings', () => [
    {
      id: 'keys',
      label: 'Keys...',
      description: 'Choose the key for each control.',
      choose: () => pushScene(createKeyBindingsScene(settings, keyboard)),
    },
    ...names.map((name) => settingEntry(name, settings)),
    ...moreEntries(),
    {
      id: 'reset',
      label: 'Reset all',
      description: 'Puts every setting and key back as it came.',
      choose: () => pushScene(createResetDialog(settings)),
    },
  ]);
}

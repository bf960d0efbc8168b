import type { Keyboard } from '@void-gladiator/input';
import {
  DEFAULT_SETTINGS,
  SETTING_CHOICES,
  type LiveSettings,
  type Scene,
  type SceneRequest,
  type SettingName,
  type SettingValues,
} from '@void-gladiator/protocol';
import { cycleItem, pushScene, withoutRequests } from '@void-gladiator/ui';
import { createConfirmDialog } from '../confirm-dialog.ts';
import { createKeyBindingsScene } from './key-bindings-scene.ts';
import { formatSettingValue, SETTING_LABELS } from './labels.ts';
import { createSettingsListScene, type SettingsEntry } from './settings-list.ts';

const VOLUME_SETTINGS: readonly SettingName[] = ['effectsVolume', 'musicVolume'];
/** These have a page of their own, so that the first page fits in the smallest window. */
const SOUND_SETTINGS: readonly SettingName[] = ['sound', ...VOLUME_SETTINGS];

function settingEntry(name: SettingName, settings: LiveSettings): SettingsEntry {
  const current = settings.current();
  const values: readonly SettingValues[SettingName][] = SETTING_CHOICES[name];
  const change = (value: SettingValues[SettingName]): SceneRequest[] => {
    settings.change({ ...current, [name]: value });
    return [];
  };
  const step = (by: -1 | 1): SettingValues[SettingName] => cycleItem(values, current[name], by);
  /** Left and right stop at the ends of a volume, so that turning it down never makes it loud. */
  const wrapsVolume = (by: -1 | 1): boolean =>
    VOLUME_SETTINGS.includes(name) && Math.sign(Number(step(by)) - Number(current[name])) !== by;
  return {
    id: name,
    ...SETTING_LABELS[name],
    value: formatSettingValue(current[name]),
    choose: () => change(step(1)),
    adjust: (by) => (wrapsVolume(by) ? [] : change(step(by))),
  };
}

function soundPageEntry(names: readonly SettingName[], settings: LiveSettings): SettingsEntry {
  const entries = (): SettingsEntry[] => names.map((name) => settingEntry(name, settings));
  return {
    id: 'sound-page',
    label: 'Sound...',
    description: 'Turn sound off or on, and set the volumes.',
    choose: () => pushScene(createSettingsListScene('Sound', entries)),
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
  const soundNames = names.filter((name) => SOUND_SETTINGS.includes(name));
  const otherNames = names.filter((name) => !SOUND_SETTINGS.includes(name));
  return createSettingsListScene('Settings', () => [
    {
      id: 'keys',
      label: 'Keys...',
      description: 'Choose the key for each control.',
      choose: () => pushScene(createKeyBindingsScene(settings, keyboard)),
    },
    ...(soundNames.length > 0 ? [soundPageEntry(soundNames, settings)] : []),
    ...otherNames.map((name) => settingEntry(name, settings)),
    ...moreEntries(),
    {
      id: 'reset',
      label: 'Reset all',
      description: 'Puts every setting and key back as it came.',
      choose: () => pushScene(createResetDialog(settings)),
    },
  ]);
}

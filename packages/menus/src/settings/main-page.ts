import {
  SETTING_NAMES,
  DEFAULT_SETTINGS,
  SETTING_CHOICES,
  type SettingName,
  type SettingValues,
  type LiveSettings,
} from '@void-gladiator/protocol';
import { cycle } from '@void-gladiator/ui';
import { createKeysPage } from './keys-page.ts';
import { createListPage, type ExplainedEntry } from './list-page.ts';
import { open, type Page } from './page.ts';
import { createQuestionPage } from './question-page.ts';
import { CHOICE_WORDING, valueLabel } from './wording.ts';

function choiceEntry(name: SettingName, settings: LiveSettings): ExplainedEntry {
  const current = settings.current();
  const values: readonly SettingValues[SettingName][] = SETTING_CHOICES[name];
  return {
    id: name,
    ...CHOICE_WORDING[name],
    value: valueLabel(current[name]),
    adjust(by) {
      settings.change({ ...current, [name]: cycle(values, current[name], by) });
      return [];
    },
  };
}

const askToReset = (settings: LiveSettings): Page =>
  createQuestionPage({
    title: 'Reset all',
    text: 'Put every setting and key back as it came?',
    yes: 'Reset everything',
    onYes: () => settings.change(DEFAULT_SETTINGS),
  });

export function createMainPage(settings: LiveSettings): Page {
  return createListPage('Settings', () => [
    {
      id: 'keys',
      label: 'Keys...',
      about: 'Choose the key for each control.',
      choose: () => open(createKeysPage(settings)),
    },
    ...SETTING_NAMES.map((name) => choiceEntry(name, settings)),
    {
      id: 'reset',
      label: 'Reset all',
      about: 'Puts every setting and key back as it came.',
      choose: () => open(askToReset(settings)),
    },
  ]);
}

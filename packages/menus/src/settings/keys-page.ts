import { CONTROLS, DEFAULT_BINDINGS, type LiveSettings } from '@void-gladiator/protocol';
import { keyLabel } from '@void-gladiator/input';
import { createCapturePage } from './capture-page.ts';
import { createListPage } from './list-page.ts';
import { open, type Page } from './page.ts';
import { createQuestionPage } from './question-page.ts';
import { CONTROL_WORDING } from './wording.ts';

const askToReset = (settings: LiveSettings): Page =>
  createQuestionPage({
    title: 'Reset keys',
    text: 'Put every key back as it came?',
    yes: 'Reset the keys',
    onYes: () => settings.change({ ...settings.current(), bindings: DEFAULT_BINDINGS }),
  });

export function createKeysPage(settings: LiveSettings): Page {
  return createListPage('Keys', () => [
    ...CONTROLS.map((control) => ({
      id: control,
      ...CONTROL_WORDING[control],
      value: settings.current().bindings[control].map(keyLabel).join(' or '),
      choose: () => open(createCapturePage(control, settings)),
    })),
    {
      id: 'reset',
      label: 'Reset keys',
      about: 'Puts every key back as it came.',
      choose: () => open(askToReset(settings)),
    },
  ]);
}

import { CONTROLS, type Control, type LiveSettings } from '@void-gladiator/protocol';
import { isBindable, keyLabel, rebind, RESERVED_KEYS, mainKeyOwner } from '@void-gladiator/input';
import { createMenu } from '@void-gladiator/ui';
import { BACK, note, open, type Page, type Turn } from './page.ts';
import { createQuestionPage } from './question-page.ts';
import { CONTROL_WORDING } from './wording.ts';

const nameOf = (control: Control): string => CONTROL_WORDING[control].label;

/** Waits for a control's new main key, and asks before taking one from another control. */
export function createCapturePage(control: Control, settings: LiveSettings): Page {
  const { bindings } = settings.current();
  const [present] = bindings[control];
  const cancel = createMenu(() => [{ id: 'cancel', label: 'Cancel', choose: () => BACK }]);
  let refusal = '';

  function bind(key: string): void {
    settings.change({ ...settings.current(), bindings: rebind(bindings, control, key) });
  }

  function conflictOver(key: string): { text: string; yes: string } | null {
    const [wanted, own] = [keyLabel(key), keyLabel(present)];
    const rival = mainKeyOwner(bindings, control, key);
    if (rival !== undefined) {
      return {
        text: `${wanted} is already the key for ${nameOf(rival)}.`,
        yes: `Swap: ${nameOf(control)} gets ${wanted}, ${nameOf(rival)} gets ${own}`,
      };
    }
    const after = rebind(bindings, control, key);
    const loser = CONTROLS.find(
      (each) => bindings[each].includes(key) && !after[each].includes(key),
    );
    if (loser === undefined) return null;
    return {
      text: `${wanted} is a spare key for ${nameOf(loser)}, which also has {${loser}}.`,
      yes: `Give ${wanted} to ${nameOf(control)}`,
    };
  }

  function take(key: string): Turn[] {
    if (key === 'escape') return BACK;
    if (!isBindable(key)) {
      refusal = RESERVED_KEYS.includes(key)
        ? 'Enter and the arrows are kept so that menus always work.'
        : 'That key cannot be bound.';
      return [];
    }
    const conflict = conflictOver(key);
    if (conflict === null) {
      bind(key);
      return BACK;
    }
    const question = { title: 'Key in use', ...conflict, onYes: () => bind(key) };
    return [...BACK, ...open(createQuestionPage(question))];
  }

  return {
    inputMode: 'capture',
    handle: (command) => (command.type === 'key' ? take(command.key) : cancel.handle(command)),
    project: () => ({
      layout: 'panel',
      title: 'New key',
      blocks: [
        note(`Press the key for ${nameOf(control)}.`, 'strong'),
        note(refusal, 'danger'),
        ...(settings.current().mouse ? [cancel.block()] : []),
      ],
      hints: [{ key: `{${control}} or Esc`, label: 'Keep the key it has' }],
    }),
  };
}

import {
  BINDABLE_CONTROLS,
  type BindableControl,
  type LiveSettings,
  type Scene,
  type SceneRequest,
} from '@void-gladiator/protocol';
import {
  isBindableKey,
  keyLabel,
  rebind,
  RESERVED_KEYS,
  findMainKeyOwner,
} from '@void-gladiator/input';
import {
  backAction,
  closeScene,
  createMenu,
  createScreenScene,
  replaceScene,
} from '@void-gladiator/ui';
import { createConfirmDialog } from './confirm-dialog.ts';
import { CONTROL_LABELS } from './labels.ts';
import { fixedWidthText } from './settings-list.ts';

const nameOf = (control: BindableControl): string => CONTROL_LABELS[control].label;

/** Waits for a control's new main key, and asks before taking one from another control. */
export function createRebindKeyScene(control: BindableControl, settings: LiveSettings): Scene {
  const { bindings } = settings.current();
  const [currentKey] = bindings[control];
  const cancel = createMenu(() => [{ id: 'cancel', label: 'Cancel', choose: closeScene }]);
  let error = '';

  function bind(key: string): void {
    settings.change({ ...settings.current(), bindings: rebind(bindings, control, key) });
  }

  function findConflict(key: string): { text: string; yesLabel: string } | null {
    const [wanted, own] = [keyLabel(key), keyLabel(currentKey)];
    const owner = findMainKeyOwner(bindings, control, key);
    if (owner !== undefined) {
      return {
        text: `${wanted} is already the key for ${nameOf(owner)}.`,
        yesLabel: `Swap: ${nameOf(control)} gets ${wanted}, ${nameOf(owner)} gets ${own}`,
      };
    }
    const after = rebind(bindings, control, key);
    const previousOwner = BINDABLE_CONTROLS.find(
      (each) => bindings[each].includes(key) && !after[each].includes(key),
    );
    if (previousOwner === undefined) return null;
    return {
      text: `${wanted} is a spare key for ${nameOf(previousOwner)}, which also has {${previousOwner}}.`,
      yesLabel: `Give ${wanted} to ${nameOf(control)}`,
    };
  }

  function tryKey(key: string): SceneRequest[] {
    if (key === 'escape') return closeScene();
    if (!isBindableKey(key)) {
      error = RESERVED_KEYS.includes(key)
        ? 'Enter and the arrows are kept so that menus always work.'
        : 'That key cannot be bound.';
      return [];
    }
    const conflict = findConflict(key);
    if (conflict === null) {
      bind(key);
      return closeScene();
    }
    const question = { title: 'Key in use', ...conflict, onYes: () => bind(key) };
    return replaceScene(createConfirmDialog(question));
  }

  return createScreenScene({
    inputMode: () => 'capture',
    actions: () => [
      { key: `{${control}} or Esc`, label: 'Keep the key it has' },
      backAction(undefined, closeScene),
    ],
    handleOtherCommand: (command) =>
      command.type === 'key' ? tryKey(command.key) : cancel.handle(command),
    content: () => ({
      layout: 'panel',
      title: 'New key',
      blocks: [
        fixedWidthText(`Press the key for ${nameOf(control)}.`, 'strong'),
        fixedWidthText(error, 'danger'),
        ...(settings.current().mouse ? [cancel.block()] : []),
      ],
    }),
  });
}

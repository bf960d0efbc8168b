import type { Scene } from '@void-gladiator/protocol';
import { MAX_JOIN_CODE_LENGTH } from '@void-gladiator/protocol/wire';
import { createForm, createScreenScene, formActions, withoutRequests } from '@void-gladiator/ui';
import { literalText } from '../../scenes/message-scene.ts';

/** Asks for the join code. `error` says why the last one was refused. */
export function createCodeScene(error: string | null, onSubmit: (code: string) => void): Scene {
  const form = createForm([
    {
      label: 'Code',
      text: '',
      maxLength: MAX_JOIN_CODE_LENGTH,
      help: 'As the host’s lobby shows it',
    },
  ]);
  const errorBlocks = error === null ? [] : [literalText(error, 'danger')];
  return createScreenScene({
    inputMode: () => 'text',
    actions: () =>
      formActions(form, {
        submitLabel: 'Join',
        onSubmit: withoutRequests(([code = '']: string[]) => onSubmit(code)),
        onCancel: () => [{ type: 'show_title' }],
      }),
    handleOtherCommand: form.handle,
    content: () => ({
      layout: 'panel',
      title: 'The code',
      blocks: [...form.blocks(), ...errorBlocks],
    }),
  });
}

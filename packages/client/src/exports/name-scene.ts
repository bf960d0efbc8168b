import type { Scene, SceneRequest } from '@void-gladiator/protocol';
import {
  closeScene,
  createForm,
  createScreenScene,
  formActions,
  playerNameField,
} from '@void-gladiator/ui';

/** Asks for the player's name, which may be left empty. It closes before `onSubmit`'s requests. */
export function createNameScene(
  name: string | null,
  onSubmit: (name: string | null) => SceneRequest[],
): Scene {
  const form = createForm([
    {
      ...playerNameField(name ?? ''),
      help: 'Friends see it on your replays, and in co-op',
      isOptional: true,
    },
  ]);
  return createScreenScene({
    inputMode: () => 'text',
    actions: () =>
      formActions(form, {
        submitLabel: 'Keep',
        onSubmit: ([typed]) => [...closeScene(), ...onSubmit(typed || null)],
        onCancel: closeScene,
      }),
    handleOtherCommand: form.handle,
    content: () => ({ layout: 'panel', title: 'Your name', blocks: form.blocks() }),
  });
}

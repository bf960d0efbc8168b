import type { Scene, SceneRequest } from '@void-gladiator/protocol';
import {
  backAction,
  closeScene,
  confirmAction,
  createMenu,
  createScreenScene,
} from '@void-gladiator/ui';

interface ConfirmDialogOptions {
  title: string;
  text: string;
  yesLabel: string;
  /** Returns the requests to make once the dialog has closed. */
  onYes(): SceneRequest[];
}

/** Asks before a change. "Change nothing" is selected first, so a double press does no harm. */
export function createConfirmDialog({ title, text, yesLabel, onYes }: ConfirmDialogOptions): Scene {
  const menu = createMenu(() => [
    { id: 'no', label: 'Change nothing', choose: closeScene },
    { id: 'yes', label: yesLabel, choose: () => [...closeScene(), ...onYes()] },
  ]);

  return createScreenScene({
    actions: () => [confirmAction('Choose', menu.choose), backAction('Back', closeScene)],
    handleOtherCommand: menu.handle,
    content: () => ({
      layout: 'panel',
      title,
      blocks: [{ type: 'text', text, tone: 'plain' }, { type: 'gap' }, menu.block()],
    }),
  });
}

import type { Scene, SceneRequest, ScreenView } from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createConfirmGuard,
  createScreenScene,
  escapeBraces,
  type ActionsAndHints,
} from '@void-gladiator/ui';

export const showTitle = (): SceneRequest[] => [{ type: 'show_title' }];

export const DISCONNECTED_ACTIONS: ActionsAndHints = [
  confirmAction('Title', showTitle),
  backAction(undefined, showTitle),
];

export const disconnectedContent = (reason: string): Omit<ScreenView, 'hints'> => ({
  layout: 'panel',
  title: 'Disconnected',
  blocks: [{ type: 'text', text: escapeBraces(reason), tone: 'plain' }],
});

/** Tells a guest why the connection ended, and then returns to the title. */
export function createDisconnectedScene(reason: string): Scene {
  const guard = createConfirmGuard(['back']);
  const screen = createScreenScene({
    actions: () => DISCONNECTED_ACTIONS,
    content: () => disconnectedContent(reason),
  });
  return {
    ...screen,
    // The screen can appear during a fight, and a held or mashed key must not dismiss it unread.
    update: (input) => screen.update({ ...input, ui: guard.filter(input) }),
  };
}

// The screens that a guest sees while they have no connection to the host.
import type { Scene, SceneRequest, ScreenBlock, ScreenView } from '@void-gladiator/protocol';
import {
  backAction,
  confirmAction,
  createConfirmGuard,
  createMenu,
  createScreenScene,
  escapeBraces,
  withoutRequests,
  type ActionsAndHints,
  type MenuEntry,
} from '@void-gladiator/ui';

export const showTitle = (): SceneRequest[] => [{ type: 'show_title' }];

export const DISCONNECTED_ACTIONS: ActionsAndHints = [
  confirmAction('Title', showTitle),
  backAction(undefined, showTitle),
];

export const disconnectedContent = (
  reason: string,
  moreBlocks: ScreenBlock[] = [],
): Omit<ScreenView, 'hints'> => ({
  layout: 'panel',
  title: 'Disconnected',
  blocks: [{ type: 'text', text: escapeBraces(reason), tone: 'plain' }, ...moreBlocks],
});

export const connectingContent = (title: string): Omit<ScreenView, 'hints'> => ({
  layout: 'panel',
  title,
  blocks: [{ type: 'text', text: 'Calling the host…', tone: 'plain' }],
});

/** These screens can appear during a fight, and a held or mashed key must not dismiss one unread. */
function withConfirmGuard(screen: Scene): Scene {
  const guard = createConfirmGuard(['back']);
  return { ...screen, update: (input) => screen.update({ ...input, ui: guard.filter(input) }) };
}

export const joinAgainEntry = (join: () => void): MenuEntry => ({
  id: 'retry',
  label: 'Join again',
  choose: withoutRequests(join),
});

/** Tells a guest why the connection ended, and offers these ways to connect again. */
export function createDisconnectedScene(
  reason: string,
  retries: readonly MenuEntry[] = [],
  title = 'Disconnected',
): Scene {
  const menu = createMenu(() => [...retries, { id: 'title', label: 'Title', choose: showTitle }]);
  return withConfirmGuard(
    createScreenScene({
      actions: () => [confirmAction(undefined, menu.choose), backAction(undefined, showTitle)],
      handleOtherCommand: menu.handle,
      content: () => ({ ...disconnectedContent(reason, [{ type: 'gap' }, menu.block()]), title }),
    }),
  );
}

export const createConnectingScene = (title: 'Joining' | 'Reconnecting'): Scene =>
  withConfirmGuard(
    createScreenScene({
      actions: () => [backAction('Cancel', showTitle)],
      content: () => connectingContent(title),
    }),
  );

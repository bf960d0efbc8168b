import type { Scene, ScreenView } from '@void-gladiator/protocol';
import { asKeyPress, confirmHint, hasSettled, isLeaving, escapeBraces } from '@void-gladiator/ui';

export const noticeScreen = (title: string, text: string): ScreenView => ({
  layout: 'panel',
  title,
  blocks: [{ type: 'text', text: escapeBraces(text), tone: 'plain' }],
  hints: [confirmHint('Title')],
});

/** Says why a game is over, and leads to the title. */
export function createNoticeScene(title: string, text: string): Scene {
  let ticks = 0;
  return {
    inputMode: () => 'menu',
    update({ ui, quietMs }) {
      // It can come in mid-fight, and a key that is held or mashed must not dismiss it unread.
      if (!hasSettled(++ticks, quietMs)) return [];
      const isRead = ui.map(asKeyPress).some((each) => each.type === 'confirm' || isLeaving(each));
      return isRead ? [{ type: 'show_title' }] : [];
    },
    project: () => ({ arena: null, screen: noticeScreen(title, text) }),
  };
}

import type { Scene, TextByGlyphs, TextSpan } from '@void-gladiator/protocol';
import {
  backAction,
  closeScene,
  confirmAction,
  createScreenScene,
  withoutRequests,
  type ScreenAction,
} from '@void-gladiator/ui';
import type { Clipboard } from '../platform.ts';

export interface ShareContent {
  text: TextByGlyphs;
  legend: TextByGlyphs[];
  /** What the result lacks, and why. */
  warnings: readonly string[];
}

const STATUSES = {
  copying: { text: 'Copying…', tone: 'dim' },
  copied: { text: 'Copied. Paste it into a chat.', tone: 'accent' },
  unconfirmed: { text: 'Sent to the clipboard, if your terminal allows that.', tone: 'accent' },
  failed: { text: 'Not copied. Try again, or select the text and copy it.', tone: 'danger' },
  shared: { text: 'Shared.', tone: 'accent' },
  notShared: { text: 'Not shared. Copy it instead.', tone: 'danger' },
} as const satisfies Record<string, TextSpan>;

/** Shows a result, and copies it at once. */
export function createShareScene(
  { text, legend, warnings }: ShareContent,
  clipboard: Clipboard,
): Scene {
  const { share, requirement, printOnExit } = clipboard;
  let status: TextSpan = STATUSES.copying;

  async function copy(): Promise<void> {
    status = STATUSES[await clipboard.copy(text.unicode)];
  }

  async function openShareSheet(): Promise<void> {
    const result = await share?.(text.unicode);
    if (result === 'shared') status = STATUSES.shared;
    if (result === 'failed') status = STATUSES.notShared;
  }

  const shareSheetAction: ScreenAction = {
    name: 'share-sheet',
    keys: ['up'],
    label: 'Share with…',
    run: withoutRequests(openShareSheet),
  };
  const notes = [requirement, printOnExit && 'It is also printed when you quit the game.']
    .filter((note) => note !== undefined)
    .map((note): TextSpan => ({ text: note, tone: 'plain' }));

  printOnExit?.(text);
  void copy();
  return createScreenScene({
    actions: () => [
      confirmAction('Copy', withoutRequests(copy)),
      ...(share ? [shareSheetAction] : []),
      backAction('Back', closeScene),
    ],
    content: () => ({
      layout: 'panel',
      title: 'Share your result',
      blocks: [
        { type: 'pasteable', text, legend, status: [status, ...notes] },
        ...warnings.map((warning) => ({ type: 'text', text: warning, tone: 'gold' }) as const),
      ],
    }),
  });
}

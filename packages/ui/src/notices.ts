// A notice tells the player of a problem with stored data.
import type { ScreenBlock, ScreenView } from '@void-gladiator/protocol';
import { escapeBraces } from './format.ts';

export const noticeBlocks = (notices: readonly string[]): ScreenBlock[] =>
  notices.map((notice) => ({ type: 'text', text: escapeBraces(notice), tone: 'danger' }));

/** Whether a screen has this notice among its `noticeBlocks`. */
export const listsNotice = ({ blocks }: ScreenView, notice: string): boolean =>
  blocks.some((block) => block.type === 'text' && block.text === escapeBraces(notice));

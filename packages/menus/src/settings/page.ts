import type { Block, ScreenView, Tone, UiCommand } from '@void-gladiator/protocol';

/** Where the player goes next, within the settings or out of them. */
export type Turn = { type: 'open'; page: Page } | { type: 'back' };

/** One screen of the settings. Pages stack, so that going back finds the selection as it was. */
export interface Page {
  inputMode: 'menu' | 'capture';
  handle(command: UiCommand): Turn[];
  project(): ScreenView;
}

export const BACK: Turn[] = [{ type: 'back' }];

export const open = (page: Page): Turn[] => [{ type: 'open', page }];

/** As wide as the longest line of explanation. */
const NOTE_WIDTH = 62;

/** Always the same width, so that the panel keeps still while the selection moves. */
export function note(text: string, tone: Tone): Block {
  const margin = ' '.repeat(Math.max(0, Math.floor((NOTE_WIDTH - text.length) / 2)));
  return { type: 'text', text: (margin + text).padEnd(NOTE_WIDTH), tone };
}

// In raw mode, Ctrl-C and Ctrl-Z arrive as key events and not as process signals.
import { shortcutLetter } from '@void-gladiator/input';
import type { TerminalEvent } from './terminal-events.ts';

export type TerminalSignal = 'interrupt' | 'suspend';

/** Returns `interrupt` for Ctrl-C, `suspend` for Ctrl-Z, and null for any other event. */
export function detectSignal(event: TerminalEvent): TerminalSignal | null {
  if (event.type !== 'key' || !event.ctrl || event.phase === 'release') return null;
  const letter = shortcutLetter(event);
  if (letter === 'c') return 'interrupt';
  return letter === 'z' && event.phase !== 'repeat' ? 'suspend' : null;
}

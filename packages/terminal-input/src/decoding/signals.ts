// In raw mode, Ctrl-C and Ctrl-Z arrive as key events and not as process signals.
import type { TerminalEvent } from './terminal-events.ts';

export type TerminalSignal = 'interrupt' | 'suspend';

/** Returns `interrupt` for Ctrl-C, `suspend` for Ctrl-Z, and null for any other event. */
export function detectSignal(event: TerminalEvent): TerminalSignal | null {
  if (event.type !== 'key' || !event.ctrl || event.phase === 'release') return null;
  // A Latin layout has its own C and Z. Other layouts use the keys in the US positions of C and Z.
  const letter = event.key <= '~' ? event.key : event.physicalKey;
  if (letter === 'c') return 'interrupt';
  return letter === 'z' && event.phase !== 'repeat' ? 'suspend' : null;
}

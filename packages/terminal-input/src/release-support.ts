// Detects whether the terminal reports key releases, from the events that it has sent so far.
import type { TerminalEvent, TerminalKeyEvent } from './decoding/terminal-events.ts';

/**
 * Two values mean that there are no releases. `refused` means that the terminal said so in reply
 * to the kitty keyboard query, and `plain_text` that it sent a character with no escape sequence.
 */
export type ReleaseSupport = 'unknown' | 'supported' | 'plain_text' | 'refused';

const isUnmodifiedCharacter = ({ key, shift, ctrl, alt }: TerminalKeyEvent): boolean =>
  (key === 'space' || [...key].length === 1) && !shift && !ctrl && !alt;

/**
 * Character keys without modifiers are the best evidence of release support. A multiplexer may
 * send Escape and Ctrl keys as sequences with no release, or send releases for the arrows while
 * it sends letters as plain text.
 */
export function updateReleaseSupport(
  support: ReleaseSupport,
  event: TerminalEvent,
): ReleaseSupport {
  if (event.type === 'keyboard_flags') return event.releases ? 'supported' : 'refused';
  if (event.type !== 'key') return support;
  const isRepeatOrRelease = event.phase === 'repeat' || event.phase === 'release';
  if (!isUnmodifiedCharacter(event)) {
    return isRepeatOrRelease && support === 'unknown' ? 'supported' : support;
  }
  if (isRepeatOrRelease) return 'supported';
  if (support === 'refused') return support;
  return event.phase === 'unpaired' ? 'plain_text' : 'supported';
}

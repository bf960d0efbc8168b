import { spellOutAscii } from './spell-out.ts';

/** One line of stderr, written over in place. A pipe or a log gets nothing. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  // A line that wrapped could not be written over.
  const line = spellOutAscii(text).slice(0, process.stderr.columns - 1);
  process.stderr.write(`\r${line}\x1b[K`);
}

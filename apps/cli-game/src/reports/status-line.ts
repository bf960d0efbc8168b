import { spellOutAscii } from './spell-out.ts';

/** One line of stderr, written over in place. A pipe or a log gets nothing. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  // A line that wrapped could not be written over. A terminal of unknown size has 0 columns.
  const line = spellOutAscii(text).slice(0, (process.stderr.columns || Infinity) - 1);
  process.stderr.write(`\r${line}\x1b[K`);
}

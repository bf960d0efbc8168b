import { escapeNonAscii } from './escape-text.ts';

/** Shows progress on one line of stderr, replacing the last. It prints nothing unless stderr is a terminal. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  // The line is cut to fit, since a wrapped line cannot be replaced. A terminal of unknown size has 0 columns.
  const line = escapeNonAscii(text).slice(0, (process.stderr.columns || Infinity) - 1);
  process.stderr.write(`\r${line}\x1b[K`);
}

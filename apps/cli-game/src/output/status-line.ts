import { isDumbTerminal } from '../terminal/detection/environment.ts';
import { escapeNonAscii } from './escape-text.ts';

/** Shows progress on one line of stderr, replacing the last. A pipe or a dumb terminal gets nothing. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || isDumbTerminal(process.env)) return;
  // The line is cut to fit, since a wrapped line cannot be replaced. A terminal of unknown size has 0 columns.
  const line = escapeNonAscii(text).slice(0, (process.stderr.columns || Infinity) - 1);
  process.stderr.write(`\r${line}\x1b[K`);
}

export interface KeyReport {
  type: 'key';
  /** A character in lower case, or `space`, `enter`, `tab`, `backspace`, `escape`, `up`, … */
  key: string;
  /** The key in the same place on a US keyboard, if the terminal says; otherwise `key`. */
  place: string;
  /** What it would type in a field, such as `W`; empty if nothing. */
  text: string;
  /**
   * `text` is a bare character, which no release will follow. `press` is a sequence that names no
   * phase: whether a release follows depends on the terminal.
   */
  phase: 'text' | 'press' | 'repeat' | 'release';
  shift: boolean;
  ctrl: boolean;
  /** Alt, or Super, Hyper or Meta. */
  alt: boolean;
}

export interface MouseReport {
  type: 'mouse';
  phase: 'press' | 'release' | 'move';
  button: 'left' | 'middle' | 'right' | 'none';
  /** Counted from 0. */
  column: number;
  row: number;
}

export type Report =
  | KeyReport
  | MouseReport
  | { type: 'focus'; focused: boolean }
  /** The start of what was pasted, without control characters, or text from no known key. */
  | { type: 'paste'; text: string }
  /** The terminal's answer to the kitty keyboard query. */
  | { type: 'keyboard_flags'; releases: boolean };

/** A report, and when its first byte arrived. */
export type TerminalEvent = Report & { atMs: number };

export type Signal = 'interrupt' | 'suspend';

export function signalOf(report: Report): Signal | null {
  if (report.type !== 'key' || !report.ctrl || report.phase === 'release') return null;
  // A Latin layout has a C and a Z of its own. Any other borrows their US places.
  const letter = report.key <= '~' ? report.key : report.place;
  if (letter === 'c') return 'interrupt';
  return letter === 'z' && report.phase !== 'repeat' ? 'suspend' : null;
}

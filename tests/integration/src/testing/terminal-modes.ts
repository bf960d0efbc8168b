/** The terminal modes that a shell expects, and that the game must restore when it exits. */
export const SHELL_MODES = {
  screen: 'normal',
  cursor: true,
  autowrap: true,
  bracketedPaste: false,
  focusReports: false,
  mouse: 'none',
  midFrame: false,
  keyboardFlags: { normal: [], alternate: [] },
};

/** The terminal modes while the game is on screen. */
export const GAME_MODES = {
  screen: 'alternate',
  cursor: false,
  autowrap: false,
  bracketedPaste: true,
  focusReports: true,
  keyboardFlags: { normal: [], alternate: [31] },
};

/** The bytes that the game sends to go from `GAME_MODES` back to `SHELL_MODES`. */
export const RESTORE_SEQUENCE =
  '\x1b[?2026l\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l';

/** Returns how many times `text` appears in everything that the terminal has received. */
export const countInOutput = (terminal, text) => terminal.output().split(text).length - 1;

// The escape sequences that switch the terminal's modes on and off.

/**
 * Switches to the alternate screen, hides the cursor, turns off autowrap, and turns on focus
 * reports, bracketed paste and, where supported, key release reports. Each screen has its own stack
 * of keyboard flags, so the flags are pushed after entering and popped before leaving. The last two
 * sequences are queries, which the terminal answers as input.
 */
export const ENTER_GAME_SCREEN =
  '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h\x1b[>31u\x1b[?u\x1b[c';

/**
 * Undoes `ENTER_GAME_SCREEN`. It first ends any synchronized update, in case a frame was cut short.
 * It erases the game's picture, for terminals with no alternate screen, such as GNU screen.
 */
export const LEAVE_GAME_SCREEN =
  '\x1b[?2026l\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l';

export const ENABLE_MOUSE = '\x1b[?1003h\x1b[?1006h';
export const DISABLE_MOUSE = '\x1b[?1006l\x1b[?1003l';

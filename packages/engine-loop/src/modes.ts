/**
 * Alternate screen, no cursor, no autowrap, focus reports, bracketed paste, and key releases where
 * the terminal has them. Each screen has its own stack of keyboard flags, so they are pushed after
 * entering and popped before leaving. The last two sequences are queries, answered as input.
 */
export const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h\x1b[>31u\x1b[?u\x1b[c';

/** Opens by ending a synchronized update, in case a frame was cut short. */
export const LEAVE = '\x1b[?2026l\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';

export const MOUSE_ON = '\x1b[?1003h\x1b[?1006h';
export const MOUSE_OFF = '\x1b[?1006l\x1b[?1003l';

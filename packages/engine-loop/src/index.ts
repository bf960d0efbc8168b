// The fixed tick and the terminal session: modes, raw input, back-pressure, and a clean way out.
export { hasTerminal, openTerminalSession } from './terminal-session.ts';
export { startTicker, systemClock, type Clock } from './ticker.ts';

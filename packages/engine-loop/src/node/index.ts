// The parts of the game loop that need Node: the system clock and the full-screen terminal session.
export { onProcessExit } from './process-exit.ts';
export { systemClock } from './system-clock.ts';
export { hasTerminal, openTerminalSession, type TerminalSession } from './terminal-session.ts';

// Decodes a terminal's bytes into key and pointer events for the input package, and guesses key
// releases on terminals that do not report them.
export { createTerminalInput, type TerminalInput } from './terminal-input.ts';

// Bytes → key events → held state → actions and UI commands, on terminals that report key
// releases and on those that do not.
export { createDecoder, type Decoder } from './decoding/decoder.ts';
export type { TerminalEvent } from './decoding/events.ts';
export { createKeyboard, type Keyboard } from './keyboard.ts';
export type { RepeatTiming } from './keys/repeat-timing.ts';

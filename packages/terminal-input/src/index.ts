// Bytes → key events → held state → actions and UI commands, on terminals that report key
// releases and on those that do not.
export { createKeyboard, type Keyboard } from './keyboard.ts';

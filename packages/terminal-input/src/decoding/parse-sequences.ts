// Parses a character or a complete escape sequence into an event. Each parser returns null for
// input that the game does not use.
import type { DevicePointerEvent } from '@void-gladiator/input';
import type { TerminalEvent, TerminalKeyEvent } from './terminal-events.ts';

const KEY_NAMES: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  // The kitty protocol gives these codes to the keypad.
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const PHASES: Readonly<Record<string, TerminalKeyEvent['phase']>> = { 2: 'repeat', 3: 'release' };
const BUTTONS = ['left', 'middle', 'right', 'none'] as const;

const MODIFIER_BITS = { shift: 1, ctrl: 4, alt: 2 | 8 | 16 | 32, capsLock: 64 };
const MOUSE_BITS = { button: 3, motion: 32, wheelOrExtra: 64 | 128 };
const RELEASES_FLAG = 2;
const MAX_CODE_POINT = 0x10ffff;

/** A kitty key is `code:shifted:base;modifiers:phase;text u`. Only the code is required. */
const KITTY_KEY = /^(\d+)(?::(\d*)(?::(\d+))?)?(?:;(\d*)(?::(\d))?(?:;([\d:]*))?)?u$/;
const ARROW_KEY = /^(?:1?(?:;(\d*)(?::(\d))?)?)([A-D])$/;
const SGR_MOUSE = /^<(\d+);(\d+);(\d+)([Mm])$/;
const KEYBOARD_FLAGS = /^\?(\d+)u$/;

/** Private-use characters are not printable, because kitty uses them for keys such as Shift. */
export const isPrintableCharacter = (character: string): boolean => !/\p{C}/u.test(character);

function toKeyName(code: number): string | null {
  if (code > MAX_CODE_POINT) return null;
  const character = String.fromCodePoint(code);
  return KEY_NAMES[code] ?? (isPrintableCharacter(character) ? character.toLowerCase() : null);
}

/** Converts a colon-separated list of code points to text, and skips unprintable characters. */
const parseCodePoints = (codes = ''): string =>
  codes
    .split(':')
    .map((code) => String.fromCodePoint(Math.min(Number(code), MAX_CODE_POINT)))
    .filter(isPrintableCharacter)
    .join('');

/** A sequence's modifier parameter is 1 plus the modifier bits. */
const parseModifierBits = (modifiers = ''): number => Math.max(0, Number(modifiers) - 1);

/** Works out what a key types, for a terminal that sends the key's code without its text. */
function inferTypedText(code = '', shifted = '', modifiers = ''): string {
  const shift = (parseModifierBits(modifiers) & MODIFIER_BITS.shift) !== 0;
  const capsLock = (parseModifierBits(modifiers) & MODIFIER_BITS.capsLock) !== 0;
  const text = parseCodePoints(shift && shifted !== '' ? shifted : code);
  return shift === capsLock ? text.toLowerCase() : text.toUpperCase();
}

function createKeyEvent(key: string, modifiers = '', phase = ''): TerminalKeyEvent {
  const bits = parseModifierBits(modifiers);
  return {
    type: 'key',
    key,
    physicalKey: key,
    text: '',
    phase: PHASES[phase] ?? 'press',
    shift: (bits & MODIFIER_BITS.shift) !== 0,
    ctrl: (bits & MODIFIER_BITS.ctrl) !== 0,
    alt: (bits & MODIFIER_BITS.alt) !== 0,
  };
}

/** Parses a character outside any sequence. Control codes 1 to 26 are Ctrl with a letter. */
export function parseCharacterKey(character: string): TerminalKeyEvent | null {
  const code = character.codePointAt(0) ?? 0;
  const name = toKeyName(code);
  if (name !== null) {
    return { ...createKeyEvent(name), phase: 'unpaired', text: parseCodePoints(String(code)) };
  }
  if (code < 1 || code > 26) return null;
  return { ...createKeyEvent(String.fromCharCode(96 + code)), phase: 'unpaired', ctrl: true };
}

function parseKittyKey(match: RegExpExecArray): TerminalEvent | null {
  const [, code, shifted, base, modifiers, phase, codes] = match;
  const key = toKeyName(Number(code));
  const text = parseCodePoints(codes);
  // Keypad digits and composed letters have no key name, so they can only type text.
  if (key === null) return text === '' ? null : { type: 'text', text };
  const physicalKey = base === undefined ? null : toKeyName(Number(base));
  return {
    ...createKeyEvent(key, modifiers, phase),
    physicalKey: physicalKey ?? key,
    text: text || inferTypedText(code, shifted, modifiers),
  };
}

function parseArrowKey(match: RegExpExecArray): TerminalKeyEvent | null {
  const [, modifiers, phase, letter = ''] = match;
  const key = ARROWS[letter];
  return key === undefined ? null : createKeyEvent(key, modifiers, phase);
}

function parseSgrMouse([, code, column, row, final]: RegExpExecArray): DevicePointerEvent | null {
  const bits = Number(code);
  if (bits & MOUSE_BITS.wheelOrExtra) return null;
  const buttonPhase = final === 'M' ? 'press' : 'release';
  return {
    type: 'pointer',
    phase: bits & MOUSE_BITS.motion ? 'move' : buttonPhase,
    button: BUTTONS[bits & MOUSE_BITS.button] ?? 'none',
    x: Math.max(0, Number(column) - 1),
    y: Math.max(0, Number(row) - 1),
  };
}

const CSI_PARSERS: readonly [RegExp, (match: RegExpExecArray) => TerminalEvent | null][] = [
  [KITTY_KEY, parseKittyKey],
  [ARROW_KEY, parseArrowKey],
  [SGR_MOUSE, parseSgrMouse],
  [/^[IO]$/, ([letter]) => ({ type: 'focus', focused: letter === 'I' })],
  [
    KEYBOARD_FLAGS,
    ([, flags]) => ({ type: 'keyboard_flags', releases: (Number(flags) & RELEASES_FLAG) !== 0 }),
  ],
];

/** Parses a control sequence. `body` is everything after `ESC [`. */
export function parseCsiSequence(body: string): TerminalEvent | null {
  for (const [pattern, parse] of CSI_PARSERS) {
    const match = pattern.exec(body);
    if (match) return parse(match);
  }
  return null;
}

/** Parses an arrow or keypad Enter in application mode. `body` is everything after `ESC O`. */
export function parseSs3Sequence(body: string): TerminalKeyEvent | null {
  const key = body === 'M' ? 'enter' : ARROWS[body];
  return key === undefined ? null : { ...createKeyEvent(key), phase: 'unpaired' };
}

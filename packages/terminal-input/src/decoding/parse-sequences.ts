// Parses a character or a complete escape sequence into an event. Each parser returns null for
// input that the game does not use.
import type { DevicePointerEvent } from '@void-gladiator/input';
import { findKeypadKey, KEYPAD_BEGIN, type KeypadKey } from './keypad.ts';
import type { TerminalEvent, TerminalKeyEvent } from './terminal-events.ts';

const KEY_NAMES: Readonly<Record<number, string>> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  // The Turkish İ, which `toLowerCase` would turn into two characters.
  304: 'i',
};
const ARROWS: Readonly<Record<string, string>> = { A: 'up', B: 'down', C: 'right', D: 'left' };
const WHEEL_ARROWS = ['A', 'B'];
const PHASES: Readonly<Record<string, TerminalKeyEvent['phase']>> = { 2: 'repeat', 3: 'release' };
const BUTTONS = ['left', 'middle', 'right', 'none'] as const;

const MODIFIER_BITS = { shift: 1, ctrl: 4, alt: 2 | 8 | 16 | 32, capsLock: 64 };
const MOUSE_BITS = { button: 3, motion: 32, wheelOrExtra: 64 | 128 };
const RELEASES_FLAG = 2;
const MAX_CODE_POINT = 0x10ffff;

/** A kitty key is `code:shifted:base;modifiers:phase;text u`. Only the code is required. */
const KITTY_KEY = /^(\d+)(?::(\d*)(?::(\d+))?)?(?:;(\d*)(?::(\d))?(?:;([\d:]*))?)?u$/;
const ARROW_KEY = /^(?:1?(?:;(\d*)(?::(\d))?)?)([A-E])$/;
/** In application mode, a keypad key is `ESC O` and the character 64 above the one it types. */
const SS3_KEYPAD = /^[Mj-y]$/;
const SS3_KEYPAD_OFFSET = 64;
const SGR_MOUSE = /^<(\d+);(\d+);(\d+)([Mm])$/;
const KEYBOARD_FLAGS = /^\?(\d+)u$/;

/** Private-use characters are not printable, because kitty uses them for keys such as Shift. */
export const isPrintableCharacter = (character: string): boolean => !/\p{C}/u.test(character);

/** The first range is the lock keys, and the second is Shift, Ctrl, Alt, AltGr and the like. */
const isModifierCode = (code: number): boolean =>
  (code >= 57358 && code <= 57360) || (code >= 57441 && code <= 57454);

const parsePhase = (phase = ''): TerminalKeyEvent['phase'] => PHASES[phase] ?? 'press';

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
    phase: parsePhase(phase),
    shift: (bits & MODIFIER_BITS.shift) !== 0,
    ctrl: (bits & MODIFIER_BITS.ctrl) !== 0,
    alt: (bits & MODIFIER_BITS.alt) !== 0,
    mayBeWheel: false,
  };
}

const createKeypadEvent = (key: KeypadKey, modifiers = '', phase = ''): TerminalKeyEvent => ({
  ...createKeyEvent(key.key, modifiers, phase),
  ...key,
});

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

/**
 * Under Shift, VS Code gives a letter key's US place as its code, and reports no place. Only the
 * shifted character then says which key it is.
 */
function correctShiftedName(name: string, shifted = ''): string {
  if (shifted === '' || !/^[a-z]$/.test(name)) return name;
  return toKeyName(Number(shifted)) ?? name;
}

function parseKittyKey(match: RegExpExecArray): TerminalEvent | null {
  const [, code, shifted, base, modifiers, phase, codes] = match;
  const text = parseCodePoints(codes);
  if (isModifierCode(Number(code))) return { type: 'modifier', phase: parsePhase(phase) };
  const keypadKey = findKeypadKey(Number(code));
  if (keypadKey)
    return createKeypadEvent({ ...keypadKey, text: text || keypadKey.text }, modifiers, phase);
  const name = toKeyName(Number(code));
  // A composed letter has no key name, so it can only type text.
  if (name === null) return text === '' ? null : { type: 'text', text };
  const key = base === undefined ? correctShiftedName(name, shifted) : name;
  const physicalKey = base === undefined ? null : toKeyName(Number(base));
  return {
    ...createKeyEvent(key, modifiers, phase),
    physicalKey: physicalKey ?? key,
    text: text || inferTypedText(code, shifted, modifiers),
  };
}

function parseArrowKey([body, modifiers, phase, letter = '']: RegExpExecArray): TerminalKeyEvent {
  const key = ARROWS[letter];
  if (key === undefined) return createKeypadEvent(KEYPAD_BEGIN, modifiers, phase);
  return { ...createKeyEvent(key, modifiers, phase), mayBeWheel: WHEEL_ARROWS.includes(body) };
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

/** Parses an arrow or a keypad key in application mode. `body` is everything after `ESC O`. */
export function parseSs3Sequence(body: string): TerminalKeyEvent | null {
  if (SS3_KEYPAD.test(body)) {
    return parseCharacterKey(String.fromCharCode(body.charCodeAt(0) - SS3_KEYPAD_OFFSET));
  }
  const key = ARROWS[body];
  if (key === undefined) return null;
  return { ...createKeyEvent(key), phase: 'unpaired', mayBeWheel: WHEEL_ARROWS.includes(body) };
}
